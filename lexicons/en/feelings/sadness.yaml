# Words and idioms that name or cause sadness, grief, hurt, loneliness, disappointment, pity and boredom.
classes:
  plain-sadness:
    doc: Being unhappy.
    is: [feeling]
    kind: sadness
    entries:
    - value: sadness 0.65, valence -0.65
      is: [stative]
      any: [sad, sadness, unhappy, unhappiness, sorrow, sorrowful, sorrowfully]
      adj: [saddened]
    - value: sadness 0.48, valence -0.5
      is: [stative]
      any: [unhappily, glum, glumly, gloomily, downcast, melancholic, morosely, mope, mopey, doleful, dolefully,
        low spirits, low-spirited, heavy-hearted]
    - value: sadness 0.42, valence -0.44
      is: [stative]
      any: [sadly]
    - value: sadness 0.56, valence -0.56
      is: [stative]
      any: [melancholy, downhearted, crestfallen, morose]
    - value: sadness 0.75, valence -0.78
      is: [stative]
      any: [miserable, misery, dejected, dejection, dejectedly, despondent, despondency, despondently, disconsolate,
        forlorn, forlornly, wretchedness]
      adj: [depressed]
    - value: sadness 0.52, fear 0.1, valence -0.62
      is: [stative]
      any: [depressive, miserably, melancholia]
    - value: sadness 0.68, fear 0.12, valence -0.72
      is: [stative]
      any: [depression]
    - value: sadness 0.62, valence -0.65
      is: [causative]
      any: [sadden, saddening, depress, depressing, depressingly, tearjerker, tear-jerking, tear-jerker]
    - value: sadness 0.35, valence -0.42
      is: [causative]
      any: [sombre, somber, sombrely, somberly, dreary, funereal, downer]
    - value: sadness 0.42, valence -0.48
      is: [causative]
      any: [gloom, gloomy, bleak, dismal, joyless, cheerless]
    - value: sadness 0.58, valence -0.6
      is: [stative, idiom]
      any: [feel down, feel low, feel blue, feel a bit down, feel a bit low, feel a little down, down in the dumps,
        down in the mouth, have the blues, got the blues, in the doldrums, in a funk, heavy heart, sick at heart,
        under a cloud, feel <degree> down, feel <degree> low]
    - value: sadness 0.45, guilt 0.12, anger 0.08, valence -0.62
      is: [stative, idiom, feeling-bad]
      any: [feel terrible, feel awful, feel horrible, feel rotten, feel lousy, feel crappy, feel shitty, feel like shit,
        feel like crap, feel like garbage, feel like trash, feel worse]
    - value: sadness 0.45, anger 0.08, valence -0.52
      is: [causative, idiom]
      any: [get <me> down, bring <me> down, drag <me> down, dampen * spirits, put a damper on, weigh <me> down,
        cast a pall, bum <someone> out, bum people out]
    - value: sadness 0.25, fear 0.12, valence -0.3
      is: [stative]
      any: [brooding, wallow, dwell on, self-pity]
      verb: [brood]
    - value: sadness 0.56, valence -0.6
      is: [stative, idiom]
      any: ["<i> be <degree> down", "<i> be <degree> low", "<i> be <degree> blue", "<i> be <degree> empty",
        "<i> be <degree> numb", "<i> be <degree> defeated", "<i> be <degree> broken", seem down, look <degree> down,
        seem <degree> down, sound down]
    - value: sadness 0.56, valence -0.6
      is: [stative, idiom]
      any: ["<i> have been <degree> down", "<i> have been <degree> low"]
    - value: sadness 0.42, fear 0.12, valence -0.48
      is: [stative, idiom]
      any: [feel fragile, feel flat, feel deflated, in a slump, in a dark place, in a bad place, "i'm struggling",
        really struggling, "don't feel like myself", not feeling myself]
    - value: sadness 0.7, valence -0.68
      is: [stative]
      any: [sadder]
    - value: sadness 0.48, valence -0.5
      is: [stative, idiom]
      any: [case of the blues, baby blues, sunday blues, low point in my life]
    - value: sadness 0.16, valence -0.16
      any: [solemn, sobering]
    - value: sadness 0.52, valence -0.55
      is: [stative, idiom]
      any: [so low today, so down today, so down lately, so low lately]
  grief:
    doc: Sorrow at a loss.
    is: [feeling]
    kind: grief
    entries:
    - value: sadness 0.85, valence -0.82
      is: [stative]
      any: [grief, grieve, grieving, grief-stricken, heartbroken, heart-broken, brokenhearted, broken-hearted,
        heartbreak, heartache, broken heart, inconsolable, inconsolably, bereft, heartsick]
    - value: sadness 0.68, valence -0.68
      is: [stative]
      any: [mourn, mourning, mournful, mournfully, bereaved, bereavement, lament, lamentation, sense of loss]
    - value: sadness 0.85, surprise 0.15, valence -0.85
      is: [stative]
      any: [distraught, feel crushed, feel shattered, feel broken, absolutely crushed, broken up about, cut up about,
        torn up about]
      adj: [devastated]
    - value: sadness 0.8, valence -0.78
      is: [causative]
      any: [heartbreaking, heart-breaking, heartbreakingly, heart-wrenching, heartwrenching, heartrending,
        heart-rending, gut-wrenching, soul-crushing, soul-destroying, devastate <me-or-us>, grieve <me-or-us>]
    - value: sadness 0.8, valence -0.78
      is: [causative, idiom]
      any: [break * heart, rip * heart out, tear * heart out, shatter * heart, tear <me> apart, tear <me> up inside,
        hole in * heart]
    - value: sadness 0.78, valence -0.76
      is: [stative, idiom]
      any: [heart * break, heart * ache, heart * shatter, heart * hurt, heart * bleed, heart * heavy, go to pieces,
        world * fall apart, world * collapse, world * crumble, part of <me> die]
    - value: sadness 0.75, valence -0.75
      is: [stative, idiom]
      any: ["<i> be crushed", "<i> be <degree> crushed"]
    - value: sadness 0.78, valence -0.76
      is: [stative, idiom]
      any: [heart be in pieces, heart * in pieces, heart * in bits]
    - value: sadness 0.8, surprise 0.12, valence -0.82
      is: [causative]
      verb: [devastated]
  hurt-feelings:
    doc: Being upset or wounded in feeling.
    is: [feeling]
    kind: hurt
    entries:
    - value: sadness 0.45, anger 0.32, fear 0.08, valence -0.58
      is: [stative]
      any: [upset]
      adj: [upset]
    - value: sadness 0.45, anger 0.28, valence -0.58
      is: [causative]
      any: [upsetting]
      verb: [upset]
    - value: sadness 0.52, anger 0.2, valence -0.62
      is: [stative]
      any: [feel hurt, hurt feelings, feel wounded, stung by, take it hard, take it very hard, take it so hard,
        take * badly, hurt]
      adj: [hurt, pained]
    - value: sadness 0.26, anger 0.1, valence -0.31
      is: [stative]
      any: [take * to heart]
    - value: sadness 0.45, anger 0.18, fear 0.08, valence -0.6
      is: [causative, harm]
      verb: [hurt]
    - value: sadness 0.5, anger 0.28, valence -0.62
      is: [causative]
      any: [hurtful, hurtfully, hurt * feelings, cut * to the quick, cut deep, kick in the teeth, slap in the face,
        punch in the gut, gut punch, twist the knife, salt in * wound, pain <me-or-us>]
      adj: [wounding]
    - value: sadness 0.62, fear 0.22, valence -0.75
      is: [stative]
      any: [anguish, anguished, agony, emotional pain, torment, tormented]
    - value: sadness 0.45, fear 0.32, valence -0.6
      is: [stative]
      any: [beside <reflexive>, distress]
      adj: [distressed, troubled]
    - value: sadness 0.48, fear 0.28, valence -0.62
      is: [causative]
      any: [distressing, distressingly, agonizing, agonising, unbearable, unbearably]
      verb: [distress]
    - value: sadness 0.38, fear 0.1, valence -0.55
      is: [stative]
      any: [suffer, suffering]
    - value: sadness 0.32, fear 0.08, anger 0.08, valence -0.5
      is: [causative]
      any: [painfully, hard to bear, hard to take, hard to watch]
    - value: sadness 0.38, fear 0.08, anger 0.08, valence -0.52
      is: [causative]
      any: [painful]
    - value: sadness 0.52, anger 0.42, valence -0.7
      is: [stative]
      any: [feel betrayed, feel violated]
    - value: sadness 0.14, fear 0.1, disgust 0.12, valence -0.35
      any: [stomach upset, stomach be upset, upset tummy]
    - value: sadness 0.42, anger 0.14, valence -0.48
      is: [causative, idiom]
      any: [it stings, that stings, still stings, going to sting, gonna sting]
    - value: sadness 0.58, valence -0.62
      is: [stative, idiom]
      any: [hurts so much, hurts so bad, hurting inside, broken inside, dying inside, pain inside, it still hurts]
  loneliness:
    doc: Being without others.
    is: [feeling]
    kind: loneliness
    entries:
    - value: sadness 0.62, fear 0.08, valence -0.62
      is: [stative]
      any: [lonely, loneliness, lonesome, friendless, unloved, so alone, all alone, lovelorn, feel alone,
        feel <degree> alone, feel all alone]
      adj: [forsaken]
    - value: sadness 0.52, anger 0.12, shame 0.1, valence -0.58
      is: [stative]
      any: [feel * left out, feel * isolated, feel * abandoned, feel * rejected, feel * excluded, feel * unwanted,
        feel * ignored, feel * neglected, feel invisible, feel forgotten, unappreciated, feel unwelcome,
        feel like an outsider, feel like a burden]
    - value: sadness 0.3, valence -0.38
      is: [stative]
      any: [alienation, feel disconnected, uncared for, no one to talk to, nobody to talk to, nobody cares about <me>,
        no one cares about <me>, alienated]
      adj: [misunderstood]
    - value: sadness 0.52, fear 0.08, valence -0.55
      is: [stative]
      any: [always alone, alone again, end up alone, completely alone, utterly alone]
  longing:
    doc: Missing someone or something.
    is: [feeling]
    kind: longing
    entries:
    - value: sadness 0.35, valence -0.3
      is: [stative]
      verb: [miss]
    - value: sadness 0.52, valence -0.35
      is: [stative]
      any: [miss you, miss him, miss her, miss them, miss home, homesick, homesickness, pine for, pine away, pining,
        lovesick, ache for, sorely missed, will be missed]
    - value: sadness 0.32, interest 0.15, valence -0.15
      is: [stative]
      any: [longing, longingly, yearn, yearning, wistful, wistfully, wistfulness]
      verb: [long for]
    - value: sadness 0.15, valence -0.12
      is: [stative]
      any: [if only]
  nostalgia:
    doc: Fond sadness for the past.
    is: [feeling]
    kind: nostalgia
    entries:
    - value: joy 0.25, sadness 0.22, valence 0.18
      is: [stative]
      any: [nostalgia, nostalgic, nostalgically, reminisce, reminiscence, good old days, those were the days,
        memory lane]
    - value: joy 0.28, sadness 0.15, valence 0.25
      is: [causative]
      any: [bring back * memories, take <me> back to]
    - value: sadness 0.32, joy 0.22, valence 0
      is: [causative]
      any: [bittersweet, bitter-sweet]
  disappointment:
    doc: Hopes that fail.
    is: [feeling]
    kind: disappointment
    entries:
    - value: sadness 0.55, anger 0.22, valence -0.62
      is: [stative]
      any: [disappointment, disappointedly, feel let down, bummed, bummed out]
      adj: [disappointed]
    - value: sadness 0.5, anger 0.22, valence -0.62
      is: [causative]
      any: [disappoint, disappointing, disappointingly, letdown, let <me> down, let him down, let her down,
        let them down, let you down, let everyone down, bummer]
    - value: sadness 0.72, anger 0.15, valence -0.75
      is: [stative]
      any: [gutted, bitterly disappointed, sick as a parrot]
    - value: sadness 0.48, anger 0.1, valence -0.55
      is: [stative]
      any: [discouragement, disillusionment, disenchantment, feel defeated, lose heart, lose faith, deflated,
        dispirited, disenchanted]
      adj: [disheartened, discouraged, demoralized, demoralised, disillusioned]
    - value: sadness 0.48, anger 0.1, valence -0.55
      is: [causative]
      any: [dishearten, disheartening, discouraging, dispiriting, demoralize, demoralise, demoralizing, demoralising,
        disillusion, dash * hopes, crush * hopes, crush * dreams, shatter * dreams, crush * spirit, burst * bubble,
        rain on * parade, take the wind out of]
    - value: sadness 0.42, surprise 0.25, fear 0.18, valence -0.55
      is: [stative]
      any: [dismay]
      adj: [dismayed]
    - value: sadness 0.42, surprise 0.22, fear 0.15, valence -0.55
      is: [causative]
      any: [dismaying]
      verb: [dismay]
    - value: sadness 0.25, anger 0.12, valence -0.42
      is: [causative]
      any: [underwhelm, underwhelming, anticlimax, anticlimactic, unsatisfying, unfulfilling]
    - value: sadness 0.28, anger 0.1, valence -0.42
      is: [stative]
      any: [unfulfilled, jaded]
      adj: [underwhelmed]
    - value: sadness 0.52, anger 0.25, valence -0.6
      is: [stative, idiom]
      any: [be <degree> let down, be let down, feel <degree> let down]
    - value: sadness 0.5, anger 0.2, valence -0.58
      is: [causative, idiom]
      any: [kick in the guts, kick in the gut, bit of a blow, real blow, huge blow, bitter blow, crushing blow]
    - value: sadness 0.44, anger 0.1, valence -0.52
      is: [causative]
      verb: [discouraged]
  despair:
    doc: Loss of all hope.
    is: [feeling]
    kind: despair
    entries:
    - value: sadness 0.78, fear 0.2, valence -0.82
      is: [stative]
      any: [despair, despairing, despairingly, hopelessness, feel hopeless, lose * hope, give up hope, give up all hope,
        desolation, suicidal, lose the will to live, nothing to live for, no reason to live, hate my life]
    - value: sadness 0.48, fear 0.2, valence -0.62
      is: [stative]
      any: [helpless, helplessness, helplessly, powerless, powerlessness, desolate, rock bottom, feel trapped,
        "can't cope", "can't go on", want to die, wanna die, feel like giving up]
    - value: sadness 0.62, fear 0.2, valence -0.7
      is: [stative]
      any: [hopeless]
    - value: sadness 0.55, valence -0.6
      is: [stative]
      any: [empty inside, dead inside, emptiness, feel * numb, feel hollow, feel dead, feel lost, feel <degree> lost,
        feel empty, feel <degree> empty]
    - value: sadness 0.28, fear 0.3, valence -0.45
      is: [stative]
      any: [desperate, desperation]
    - value: sadness 0.25, fear 0.1, valence -0.35
      is: [stative]
      any: [pessimistic, pessimism, defeatist, hopelessly, resignedly, resigned to, fatalistic, world-weary]
    - value: sadness 0.25, anger 0.08, valence -0.38
      is: [stative]
      any: [burnt out, burned out, burnout, feel drained, emotionally drained, weary, wearily, weariness, listless,
        listlessly, careworn]
  pity:
    doc: Sorrow for another.
    is: [feeling]
    kind: pity
    entries:
    - value: sadness 0.45, valence -0.32
      is: [stative]
      any: [feel * sorry for, feel for you, feel for him, feel for her, feel for them, feel for those, feel your pain,
        heart * go out to, heart * bleed for, feel bad for <someone>, feel <degree> bad for <someone>,
        feel terrible for <someone>, feel <degree> terrible for <someone>, feel awful for <someone>,
        feel <degree> awful for <someone>]
    - value: sadness 0.38, valence -0.28
      is: [stative]
      any: [pity, pitying, pityingly, take pity, commiserate, commiseration]
    - value: sadness 0.22, valence 0.05
      is: [stative]
      any: [sympathy, sympathize, sympathise, sympathetic, sympathetically, empathize, empathise, empathy, compassion,
        compassionately]
    - value: sadness 0.4, disgust 0.1, valence -0.48
      is: [causative]
      any: [pitiable, piteous, piteously, pitifully, lamentable]
  boredom:
    doc: Lack of interest.
    is: [feeling]
    kind: boredom
    entries:
    - value: sadness 0.2, anger 0.14, disgust 0.1, valence -0.42
      is: [stative]
      any: [boredom, ennui, tedium, lose interest, bored]
    - value: anger 0.24, sadness 0.18, disgust 0.16, valence -0.48
      is: [causative]
      any: [boring, boringly, a bore, tedious, tediously, monotonous, monotony, uninteresting, humdrum, wearisome,
        mind-numbing, like watching paint dry, bores <me-or-us>, bored <me-or-us>]
    - value: sadness 0.22, anger 0.22, disgust 0.14, valence -0.58
      is: [stative, idiom]
      any: [bored to death, bored to tears, bored stiff, bored out of * mind, bored out of * skull, die of boredom]
    - value: sadness 0.1, disgust 0.06, valence -0.22
      is: [stative]
      any: [apathy, apathetic, uninterested, disinterested, indifferent, indifference, unmotivated, unenthusiastic,
        uninspired, "can't be bothered", "can't be arsed"]
