# Sights and conduct of daily life that people find revolting.
classes:
  drink:
    doc: Other people's drinking and smoking.
    is: [wrongdoing]
    entries:
    - value: disgust 0.44, anger 0.16, shame 0.08, fear 0.08, valence -0.44
      any: [drunks, stink of beer, stink of drink, stink of booze, stink of cigarettes, reek of beer, reek of drink,
        reek of booze, reek of cigarettes, reek of sweat, drink and drive]
    - value: disgust 0.18, anger 0.06, valence -0.14
      is: [association]
      any: [cigarette end, prostitution]
    - value: disgust 0.22, anger 0.1, shame 0.1, valence -0.24
      any: [rather drunk, very drunk, totally drunk, completely drunk, heavily drunk, drunk people, drunk person,
        drunk passenger, smell of beer, smell of drink]
    - value: sadness 0.24, disgust 0.1, anger 0.08, valence -0.3
      any: [an alcoholic]
  coarseness:
    doc: Bad manners and lewdness.
    is: [wrongdoing]
    entries:
    - value: disgust 0.44, anger 0.24, valence -0.48
      any: [spit in * street, spit on * street, spit on * floor, spit on * wall, spit on * pavement, spit on * sidewalk,
        spit on * ground, spit on * bus, urinate in * street, urinate on * street, urinate on * floor,
        urinate on * wall, urinate on * pavement, urinate on * sidewalk, urinate on * ground, urinate on * bus,
        urinate against * wall, pee in * street, pee on * street, pee on * floor, pee on * wall, pee on * pavement,
        pee on * sidewalk, pee on * ground, pee on * bus, defecate in * street, defecate on * street,
        defecate on * floor, defecate on * pavement, defecate on * sidewalk, pick * toenail, pick <possessive> teeth,
        pick * scab, pick <possessive> ear, bite * toenail, blow * nose on, without flushing, not wash * hands,
        not cover * mouth, eat noisily, eat greedily, eat loudly, throw * litter on, throw * litter everywhere,
        throw * litter out of, throw * rubbish everywhere, throw * rubbish out of, throw * garbage on,
        throw * garbage everywhere, throw * garbage out of, throw * trash everywhere, throw * trash out of,
        drop * litter on, drop * litter everywhere, drop * rubbish on, drop * rubbish everywhere, drop * garbage on,
        drop * garbage everywhere, drop * trash on, drop * trash everywhere, dump * litter on, dump * litter everywhere,
        dump * rubbish on, dump * rubbish everywhere, dump * garbage on, dump * garbage everywhere, dump * trash on,
        dump * trash everywhere, leave * litter on, leave * litter everywhere, leave * rubbish on,
        leave * rubbish everywhere, leave * garbage on, leave * garbage everywhere, leave * trash on,
        leave * trash everywhere, not pick up after, not clean up after]
    - value: disgust 0.44, anger 0.22, fear 0.14, shame 0.1, valence -0.5
      any: [show * genitals, show * penis, expose <reflexive> to, indecent proposal, indecent suggestion,
        indecent remark, sexual remark, sexual comment, sexual joke, sexual gesture, sexual suggestion, sexual message,
        sexual talk, obscene remark, obscene comment, obscene joke, obscene gesture, obscene suggestion,
        obscene message, obscene talk, vulgar remark, vulgar comment, vulgar joke, vulgar gesture, crude remark,
        crude comment, crude joke, crude gesture, lewd remark, lewd comment, lewd joke, lewd gesture, lewd suggestion,
        lewd message, lewd talk, dirty remark, dirty comment, sleazy remark, sleazy comment, touch <my> thigh,
        touch <my> bottom, touch <my> breast, touch <my> butt, touch <my> bum, stroke <my> leg, stroke <my> thigh,
        stroke <my> bottom, stroke <my> breast, stroke <my> butt, stroke <my> bum, grab <my> thigh, grab <my> bottom,
        grab <my> breast, grab <my> butt, grab <my> bum, pinch <my> thigh, pinch <my> bottom, pinch <my> breast,
        pinch <my> butt, pinch <my> bum, rub * against <me-or-us>, try to seduce, force himself upon, sex with * minor,
        sex with * child, sex with * animal]
    - value: disgust 0.18, shame 0.1, valence -0.12
      is: [association]
      any: [porno, strip club, striptease]
    - value: disgust 0.4, anger 0.14, valence -0.42
      any: [wipe * nose on, wipe * nose with, clip * nails at, sneeze over, sneeze all over, cough over, cough all over,
        scratch * crotch, scratch * bottom, scratch * armpit, not wash for days, not wash for weeks,
        not shower for days, not shower for weeks, not bathe for days, not bathe for weeks, never brush * teeth,
        stare at <my> chest, stare at <my> breasts, stare at <my> cleavage, stare at <my> legs, look at <my> breasts,
        look at <my> cleavage, proposition <me-or-us>, someone * masturbate, have sex in public, have sex in the park,
        have sex in the street, use <my> toothbrush, sniff glue, drink while pregnant, smoke while pregnant,
        monkey noises, monkey chants, dog * foul]
    - value: disgust 0.28, anger 0.18, valence -0.28
      is: [association]
      any: [neo-nazi, brag about, sex tourism]
    - value: disgust 0.22, valence -0.2
      any: [chew tobacco, lick * plate, lick * knife]
    - value: disgust 0.16, anger 0.1, valence -0.14
      is: [association]
      any: [try to kiss, hit on <me-or-us>, flattery, graffiti, relieve himself, same underwear]
    - value: anger 0.36, fear 0.18, disgust 0.14, valence -0.44
      any: [throw * stones at]
  low-character:
    doc: Conduct that earns contempt.
    is: [wrongdoing]
    entries:
    - value: disgust 0.48, anger 0.42, sadness 0.14, valence -0.64
      any: [sadistic, racial discrimination, racial prejudice, racial hatred, racially abuse, racially profile]
    - value: disgust 0.36, anger 0.24, valence -0.42
      any: [curry favour, curry favor, nepotism, egoism, egoist, abuse of * power, abuse of * position, abuse * power,
        abuse * position, misuse of * power, misuse * power, misuse * position, backbiting]
      verb: [flatter * teacher, flatter * boss]
    - value: disgust 0.4, anger 0.36, sadness 0.24, valence -0.58
      any: [mistreat * animal, mistreat * horse, mistreat * donkey, mistreat * elderly, maltreat * animal,
        maltreat * horse, torment * animal, torment * horse, hurt * animal, hurt * horse, starve * animal,
        starve * horse, neglect * animal, neglect * horse, harm * animal, harm * horse, whip * animal, whip * horse,
        beat * mother, beat * baby, slap * mother, slap * baby, hit * mother, hit * baby, punch * mother, punch * baby,
        mock * beggar, mock * homeless, make fun of * beggar, make fun of * homeless, laugh at * beggar,
        laugh at * homeless, rob * beggar, rob * homeless, experiment on * animal, experiment on * cat,
        experiment on * dog, experiment on * monkey, animal experiment, animals in captivity, animals in cages,
        treat * like trash, ill-treatment]
    - value: disgust 0.4, anger 0.3, sadness 0.1, valence -0.48
      any: [steal from * charity, steal from * poor, steal from * church, steal from * elderly, misuse public money,
        misuse public funds, steal public money, steal public funds, pocket public money, pocket public funds,
        make money out of * war, make money out of * misery, make money out of * suffering, make money from * war,
        make money from * misery, make money from * suffering, profit from * war, profit from * pandemic,
        profit from * misery, profit from * suffering, dump * puppy, dump * kitten, abandon * puppy, abandon * kitten,
        drown * puppy, drown * kitten, shoot civilians, kill civilians, bomb civilians, fawn on]
    - value: disgust 0.4, anger 0.34, sadness 0.12, valence -0.52
      any: [exploit the poor, women as objects, drop * wrapper on, drop * cigarette butt on, throw * wrapper on,
        throw * cigarette butt on]
    - value: disgust 0.16, anger 0.1, valence -0.14
      is: [association]
      any: [self-interested]
      verb: [boast]
  squalor:
    doc: Dirt, remains and bodily waste.
    is: [filth]
    entries:
    - value: disgust 0.46, sadness 0.12, fear 0.08, valence -0.46
      any: [dead pigeon, dead cockroach, dead frog, squashed frog, squashed snail, squashed hedgehog, cadaver,
        slaughterhouse, abattoir]
    - value: disgust 0.52, anger 0.1, valence -0.5
      any: [hair in * drink, hair in * plate, fly in * drink, bug in * drink, bug in * plate, insect in * drink,
        insect in * plate, cockroach in * drink, cockroach in * plate, be sick over, unblock * toilet, unclog * toilet,
        dirty kitchen, dirty cutlery, unwashed dishes, unwashed plates, unwashed clothes, unwashed hair,
        unwashed cutlery, lack of hygiene, lack of cleanliness, bad hygiene, bad odour, bad odor, awful odour,
        awful odor, awful breath, awful taste, horrible odour, horrible odor, horrible breath, horrible taste,
        terrible odour, terrible odor, terrible breath, terrible taste, foul breath, foul taste, milk * sour,
        spoilt food, spoilt meat, spoilt fish, spoiled fish, expired milk, expired food, expired meat, expired fish,
        expired egg, food * go off, meat * go off, fish * go off, left to rot, step on * slug, step on * snail,
        step on * cockroach]
    - value: disgust 0.34, anger 0.26, valence -0.38
      any: [leave * kitchen a mess, leave * kitchen in a mess, leave * kitchen dirty, leave * kitchen filthy,
        leave * bathroom a mess, leave * bathroom in a mess, leave * bathroom dirty, leave * bathroom filthy,
        leave * room a mess, leave * room in a mess, leave * room dirty, leave * room filthy, leave * house a mess,
        leave * house in a mess, leave * house dirty, leave * house filthy, leave * flat a mess, leave * flat in a mess,
        leave * flat dirty, leave * flat filthy]
    - value: disgust 0.22, valence -0.16
      is: [association]
      any: [insect, potty, nappy, diaper]
    - value: disgust 0.16, valence -0.12
      is: [association]
      any: [toilet, sweaty]
    - value: disgust 0.38, valence -0.36
      any: [squeeze * boil, squeeze * pimple, squeeze * cyst, squeeze * blister, pop * boil, pop * pimple, pop * cyst,
        pop * blister, plaster in * <food>, band-aid in * <food>, hair in * <food>, fly in * <food>, worm in * <food>,
        maggot in * <food>, insect in * <food>, bug in * <food>, "<food> * turn green", "<food> * go bad",
        "<food> * go off", "<food> * go mouldy", "<food> * curdle", undercooked <food>, rancid <food>, stale <food>,
        stain on * sheet, stain on * bed, hair on * sheet, hair on * bed, hair on * sink, hair in * bed,
        hair in * plughole, hair in * sink, hair all over * sheet, hair all over * bed, hair all over * sink,
        blood on * sheet, blood on * bed, blood on * floor, blood on * towel, blood on * seat, blood on * sink,
        blood in * bed, blood in * sink, blood all over * sheet, blood all over * bed, blood all over * floor,
        blood all over * towel, blood all over * seat, blood all over * sink, sick down <my>, find * rat,
        find * cockroach, find * tick, find * leech, see * rat, see * cockroach, see * leech, rat in * kitchen,
        rat in * restaurant, rat in * food, rat in * cupboard, mouse in * kitchen, mouse in * restaurant,
        mouse in * food, mouse in * cupboard, empty * bedpan, swallow * fly, used pad, used plaster, something slimy]
    - value: disgust 0.36, valence -0.34
      any: [running sore, covered in litter, covered in rubbish, covered in garbage, covered in trash,
        covered in grease, covered in slime, covered with litter, covered with rubbish, covered with garbage,
        covered with trash, covered with grease, covered with slime]
    - value: disgust 0.27, shame 0.14, surprise 0.06, valence -0.24
      verb: [fart]
    - value: disgust 0.4, valence -0.36
      any: [cockroach in * <food>, slug in * <food>, fingernail in * <food>]
    - value: disgust 0.36, valence -0.34
      any: [toilet * not * cleaned, bathroom * not * cleaned, kitchen * not * cleaned, room * not * cleaned, feet smell,
        breath smell, armpits smell, "<food> smell off", spider in * <food>, "cat 's mess", "dog 's mess",
        stand on * slug]
    - value: disgust 0.22, valence -0.2
      any: [strong smell, dead bug, dead insect, dead fish, squashed bug, squashed insect, dissect, dissection,
        skin * peel, change * nappy, change * diaper, clean * toilet, clean * drain, clean * litter box,
        clean * litter tray, scrub * toilet, public lavatory, dirty clothes, dirty plates, unwashed laundry, gut * fish,
        cyst, something sticky, stain on * floor, stain on * seat, stain on * towel, stain on * sink, covered in dirt,
        covered with dirt, clean out * fridge, clear out * fridge, pick up after * dog]
    - value: disgust 0.34, valence -0.34
      any: [strong odour, strong odor, dirty room, dirty floor, dirty hair, stale food, unblock * drain, unclog * drain]
    - value: disgust 0.22, sadness 0.18, fear 0.14, valence -0.32
      any: [autopsy, headless, dead fox, dead deer, dead squirrel, dead creature]
    - value: disgust 0.44, anger 0.1, shame 0.12, valence -0.44
      any: [smell of booze, smell of cigarettes, smell of sweat, stink of sweat, stank, stunk]
