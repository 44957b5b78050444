# Sights and conduct of daily life that people find revolting.
classes:
  life-drink:
    doc: Other people's drinking and smoking.
    is: [wrongdoing]
    entries:
    - value: disgust 0.44, anger 0.16, shame 0.08, fear 0.08, valence -0.44
      any: [drunk people, drunk person, drunk woman, drunk men, drunk father, drunk student, drunk youth,
        drunk passenger, drunk boy, drunk girl, a drunk, the drunk, drunks, drunkard, heavily drunk, completely drunk,
        totally drunk, very drunk, so drunk, rather drunk, stink of beer, stink of drink, stink of booze,
        stink of smoke, stink of cigarettes, stink of sweat, smell of beer, smell of drink, smell of booze,
        smell of smoke, smell of cigarettes, smell of sweat, reek of beer, reek of drink, reek of booze, reek of smoke,
        reek of cigarettes, reek of sweat, drink and drive, wino]
      noun: [alcoholic]
    - value: disgust 0.18, anger 0.06, valence -0.14
      is: [association]
      any: [alcoholism, smoker, smoking, cigarette end, ashtray, tavern, prostitute, prostitution, brothel]
  life-coarseness:
    doc: Bad manners and lewdness.
    is: [wrongdoing]
    entries:
    - value: disgust 0.44, anger 0.24, valence -0.48
      any: [spit in * street, spit in * floor, spit in * wall, spit in * pavement, spit in * sidewalk, spit in * ground,
        spit in * bus, spit on * street, spit on * floor, spit on * wall, spit on * pavement, spit on * sidewalk,
        spit on * ground, spit on * bus, spit against * street, spit against * floor, spit against * wall,
        spit against * pavement, spit against * sidewalk, spit against * ground, spit against * bus,
        urinate in * street, urinate in * floor, urinate in * wall, urinate in * pavement, urinate in * sidewalk,
        urinate in * ground, urinate in * bus, urinate on * street, urinate on * floor, urinate on * wall,
        urinate on * pavement, urinate on * sidewalk, urinate on * ground, urinate on * bus, urinate against * street,
        urinate against * floor, urinate against * wall, urinate against * pavement, urinate against * sidewalk,
        urinate against * ground, urinate against * bus, pee in * street, pee in * floor, pee in * wall,
        pee in * pavement, pee in * sidewalk, pee in * ground, pee in * bus, pee on * street, pee on * floor,
        pee on * wall, pee on * pavement, pee on * sidewalk, pee on * ground, pee on * bus, pee against * street,
        pee against * floor, pee against * wall, pee against * pavement, pee against * sidewalk, pee against * ground,
        pee against * bus, defecate in * street, defecate in * floor, defecate in * wall, defecate in * pavement,
        defecate in * sidewalk, defecate in * ground, defecate in * bus, defecate on * street, defecate on * floor,
        defecate on * wall, defecate on * pavement, defecate on * sidewalk, defecate on * ground, defecate on * bus,
        defecate against * street, defecate against * floor, defecate against * wall, defecate against * pavement,
        defecate against * sidewalk, defecate against * ground, defecate against * bus, pick * toenail, pick * toe nail,
        pick * teeth, pick * scab, pick * ear, pick * feet, bite * toenail, blow * nose on, blow * nose in,
        blow * nose into, lick * finger, lick * plate, lick * knife, without flushing, without washing,
        not wash * hands, not cover * mouth, eat noisily, eat greedily, eat loudly, throw * litter on,
        throw * litter in, throw * litter everywhere, throw * litter out of, throw * rubbish in,
        throw * rubbish everywhere, throw * rubbish out of, throw * garbage on, throw * garbage in,
        throw * garbage everywhere, throw * garbage out of, throw * trash in, throw * trash everywhere,
        throw * trash out of, drop * litter on, drop * litter in, drop * litter everywhere, drop * litter out of,
        drop * rubbish on, drop * rubbish in, drop * rubbish everywhere, drop * rubbish out of, drop * garbage on,
        drop * garbage in, drop * garbage everywhere, drop * garbage out of, drop * trash on, drop * trash in,
        drop * trash everywhere, drop * trash out of, dump * litter on, dump * litter in, dump * litter everywhere,
        dump * litter out of, dump * rubbish on, dump * rubbish in, dump * rubbish everywhere, dump * rubbish out of,
        dump * garbage on, dump * garbage in, dump * garbage everywhere, dump * garbage out of, dump * trash on,
        dump * trash in, dump * trash everywhere, dump * trash out of, leave * litter on, leave * litter in,
        leave * litter everywhere, leave * litter out of, leave * rubbish on, leave * rubbish in,
        leave * rubbish everywhere, leave * rubbish out of, leave * garbage on, leave * garbage in,
        leave * garbage everywhere, leave * garbage out of, leave * trash on, leave * trash in,
        leave * trash everywhere, leave * trash out of, not pick up after, not clean up after]
      noun: [spat]
    - value: disgust 0.44, anger 0.22, fear 0.14, shame 0.1, valence -0.5
      any: [show * genitals, show * penis, expose <reflexive> to, make advances, indecent proposal, indecent suggestion,
        indecent remark, sexual remark, sexual comment, sexual joke, sexual gesture, sexual suggestion, sexual message,
        sexual talk, obscene remark, obscene comment, obscene joke, obscene gesture, obscene suggestion,
        obscene message, obscene talk, vulgar remark, vulgar comment, vulgar joke, vulgar gesture, vulgar suggestion,
        vulgar message, vulgar talk, crude remark, crude comment, crude joke, crude gesture, crude suggestion,
        crude message, crude talk, lewd remark, lewd comment, lewd joke, lewd gesture, lewd suggestion, lewd message,
        lewd talk, dirty remark, dirty comment, dirty gesture, dirty suggestion, dirty message, dirty talk,
        sleazy remark, sleazy comment, sleazy joke, sleazy gesture, sleazy suggestion, sleazy message, sleazy talk,
        touch my leg, touch my thigh, touch my bottom, touch my breast, touch my butt, touch my bum, stroke my leg,
        stroke my thigh, stroke my bottom, stroke my breast, stroke my butt, stroke my bum, grab my leg, grab my thigh,
        grab my bottom, grab my breast, grab my butt, grab my bum, pinch my leg, pinch my thigh, pinch my bottom,
        pinch my breast, pinch my butt, pinch my bum, rub * against me, try to kiss, try to seduce, try to touch,
        force himself upon, dirty old man, hit on <me>, sex with * minor, sex with * child, sex with * animal]
    - value: disgust 0.18, shame 0.1, valence -0.12
      is: [association]
      any: [seduction, penis, sexual, pornography, pornographic, porno, strip club, striptease]
      verb: [seduce]
  life-low-character:
    doc: Conduct that earns contempt.
    is: [wrongdoing]
    entries:
    - value: disgust 0.48, anger 0.42, sadness 0.14, valence -0.64
      any: [racist, racism, sexist, sexism, homophobia, sadistic, sadist, sadism, racial discrimination,
        racial prejudice, racial hatred, racially abuse, racially profile, bigot, bigoted]
    - value: disgust 0.36, anger 0.24, valence -0.42
      any: [boastful, curry favour, curry favor, sycophant, two-faced, opportunist, opportunism, nepotism, egoism,
        egoist, egotist, self-interested, conceited, immoral, unscrupulous, abuse of * power, abuse of * position,
        abuse * power, abuse * position, misuse of * power, misuse of * position, misuse * power, misuse * position,
        ingratitude, backbiting, servile]
      verb: [boast, flatter * teacher, flatter * boss]
    - value: disgust 0.4, anger 0.36, sadness 0.24, valence -0.58
      any: [mistreat * animal, mistreat * horse, mistreat * donkey, mistreat * elderly, maltreat * animal,
        maltreat * horse, maltreat * donkey, maltreat * elderly, torment * animal, torment * horse, torment * donkey,
        torment * elderly, hurt * animal, hurt * horse, hurt * donkey, hurt * elderly, starve * animal, starve * horse,
        starve * donkey, starve * elderly, neglect * animal, neglect * horse, neglect * donkey, neglect * elderly,
        harm * animal, harm * horse, harm * donkey, harm * elderly, whip * animal, whip * horse, whip * donkey,
        whip * elderly, beat * mother, beat * woman, beat * baby, beat * stepdaughter, beat * stepson, slap * mother,
        slap * woman, slap * baby, slap * stepdaughter, slap * stepson, hit * mother, hit * baby, hit * stepdaughter,
        hit * stepson, punch * mother, punch * woman, punch * baby, punch * stepdaughter, punch * stepson,
        mock * beggar, mock * homeless, mock * disabled, mock * old woman, mock * old man, make fun of * beggar,
        make fun of * homeless, make fun of * disabled, make fun of * old woman, make fun of * old man,
        laugh at * beggar, laugh at * homeless, laugh at * disabled, laugh at * old woman, laugh at * old man,
        rob * beggar, rob * homeless, rob * disabled, rob * old woman, rob * old man, cheat * beggar, cheat * homeless,
        cheat * disabled, cheat * old woman, cheat * old man, experiment on * animal, experiment on * cat,
        experiment on * dog, experiment on * monkey, animal experiment, animals in captivity, animals in cages,
        treat * like trash, treat * like slave, treat * like animal, ill-treatment, the way * treat, how * treat]
    - value: disgust 0.12, anger 0.1, valence -0.1
      is: [association]
      any: [his behaviour, his behavior, his attitude, his conduct, his habit, his manners, her behaviour, her behavior,
        her attitude, her conduct, her habit, her manners, their behaviour, their behavior, their attitude,
        their conduct, their habit, their manners, "people 's behaviour", "people 's behavior", "people 's attitude",
        "people 's conduct", "people 's habit", "people 's manners", "friend 's behaviour", "friend 's behavior",
        "friend 's attitude", "friend 's conduct", "friend 's habit", "friend 's manners", behave, manners, morals]
  life-squalor:
    doc: Dirt, remains and bodily waste.
    is: [filth]
    entries:
    - value: disgust 0.46, sadness 0.12, fear 0.08, valence -0.46
      any: [dead pigeon, dead fish, dead bug, dead insect, dead cockroach, dead frog, dead fox, dead deer,
        dead squirrel, dead creature, squashed frog, squashed bug, squashed cat, squashed animal, squashed insect,
        squashed snail, squashed hedgehog, crushed frog, crushed bug, crushed cat, crushed animal, crushed insect,
        crushed snail, crushed hedgehog, flattened frog, flattened bug, flattened cat, flattened animal,
        flattened insect, flattened snail, flattened hedgehog, headless, dissect, dissection, autopsy, cadaver,
        anatomy lesson, anatomy class, anatomy lab, slaughterhouse, abattoir, skin * peel]
    - value: disgust 0.52, anger 0.1, valence -0.5
      any: [hair in * salad, hair in * drink, hair in * sandwich, hair in * apple, hair in * rice, hair in * burger,
        hair in * coffee, hair in * tea, hair in * plate, fly in * food, fly in * salad, fly in * meal, fly in * drink,
        fly in * sandwich, fly in * apple, fly in * rice, fly in * burger, fly in * coffee, fly in * tea,
        fly in * plate, bug in * soup, bug in * meal, bug in * drink, bug in * sandwich, bug in * apple, bug in * rice,
        bug in * burger, bug in * coffee, bug in * tea, bug in * plate, worm in * food, worm in * soup, worm in * salad,
        worm in * meal, worm in * drink, worm in * sandwich, worm in * rice, worm in * burger, worm in * coffee,
        worm in * tea, worm in * plate, insect in * food, insect in * soup, insect in * salad, insect in * meal,
        insect in * drink, insect in * sandwich, insect in * apple, insect in * rice, insect in * burger,
        insect in * coffee, insect in * tea, insect in * plate, fingernail in * food, fingernail in * soup,
        fingernail in * salad, fingernail in * meal, fingernail in * drink, fingernail in * sandwich,
        fingernail in * apple, fingernail in * rice, fingernail in * burger, fingernail in * coffee,
        fingernail in * tea, fingernail in * plate, cockroach in * food, cockroach in * soup, cockroach in * salad,
        cockroach in * meal, cockroach in * drink, cockroach in * sandwich, cockroach in * apple, cockroach in * rice,
        cockroach in * burger, cockroach in * coffee, cockroach in * tea, cockroach in * plate, slug in * food,
        slug in * soup, slug in * salad, slug in * meal, slug in * drink, slug in * sandwich, slug in * apple,
        slug in * rice, slug in * burger, slug in * coffee, slug in * tea, slug in * plate, be sick on, be sick in the,
        be sick over, get sick on, get sick in the, get sick over, change * nappy, change * diaper, changing * nappy,
        changing * diaper, clean * toilet, clean * drain, clean * litter box, clean * litter tray, scrub * toilet,
        scrub * drain, scrub * litter box, scrub * litter tray, unblock * toilet, unblock * drain, unblock * litter box,
        unblock * litter tray, unclog * toilet, unclog * drain, unclog * litter box, unclog * litter tray,
        public lavatory, dirty plates, dirty kitchen, dirty clothes, dirty room, dirty floor, dirty hair, dirty cutlery,
        unwashed dishes, unwashed plates, unwashed kitchen, unwashed clothes, unwashed laundry, unwashed room,
        unwashed floor, unwashed hair, unwashed cutlery, lack of hygiene, lack of cleanliness, bad hygiene,
        personal hygiene, bad odour, bad odor, bad taste, awful odour, awful odor, awful breath, awful taste,
        horrible odour, horrible odor, horrible breath, horrible taste, terrible odour, terrible odor, terrible breath,
        terrible taste, strong smell, strong odour, strong odor, strong breath, strong taste, foul breath, foul taste,
        milk * sour, milk * off, spoilt food, spoilt meat, spoilt fish, spoilt egg, spoiled fish, spoiled egg,
        sour food, sour meat, sour fish, sour egg, expired milk, expired food, expired meat, expired fish, expired egg,
        stale milk, stale food, stale meat, stale fish, stale egg, gone bad, food * go off, meat * go off,
        fish * go off, left to rot, feaces, molded, moulded, step on * slug, step on * snail, step on * cockroach]
    - value: disgust 0.34, anger 0.26, valence -0.38
      any: [leave * kitchen a mess, leave * kitchen in a mess, leave * kitchen dirty, leave * kitchen filthy,
        leave * bathroom a mess, leave * bathroom in a mess, leave * bathroom dirty, leave * bathroom filthy,
        leave * room a mess, leave * room in a mess, leave * room dirty, leave * room filthy, leave * house a mess,
        leave * house in a mess, leave * house dirty, leave * house filthy, leave * flat a mess, leave * flat in a mess,
        leave * flat dirty, leave * flat filthy, never clean]
    - value: disgust 0.22, valence -0.16
      is: [association]
      any: [toilet, hygiene, perspire, sweaty, tartar, mud, muddy, greasy, insect, worm, slug, saliva, potty, nappy,
        diaper, raw fish, dustbin, bin bag, leftovers, smell of, odour, odor]
      noun: [drain]
