# Traits of character and names for people: rarer words and idioms.
classes:
  amiable-traits:
    doc: Warmth and good temper.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.34, valence 0.58
      any: [tenderhearted, softhearted, soft-hearted, openhearted, great-hearted, sweet-natured, sweet-tempered,
        good-tempered, kindly soul, kind soul, gentle soul, good soul, good egg, good sport, gentle giant, big heart,
        heart in the right place, "wouldn't hurt a fly", give * the shirt off, stand-up guy, mensch, saintly,
        true friend, tower of strength, pillar of the community]
    - value: joy 0.2, valence 0.45
      any: [companionable, convivial, gregarious, empathic, solicitous, nurturing, bighearted, unstinting, munificent,
        beneficent, public-spirited, self-sacrificing, thoughtfulness, selflessness, magnanimity, graciousness,
        gentleness, sweetness, thoughtfully, selflessly, considerately, good listener, team player]
    - value: joy 0.1, valence 0.32
      any: [unassuming, unpretentious, self-effacing, mild-mannered, even-tempered, soft-spoken, well-meaning,
        well-intentioned, well-adjusted, well-bred, broad-minded, nonjudgmental, non-judgmental, diplomatic, discreet,
        civilized, civilised, mannerly, civility, tact, modesty, maturity, respectfully, good manners]
      adj: [mature, modest, outgoing]
  sterling-traits:
    doc: Courage, honesty and ability.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.28, valence 0.52
      any: [lionhearted, lion-hearted, stouthearted, stout-hearted, valorous, doughty, stalwart, unflinching,
        unwavering, undeterred, valiantly, gallantly, fearlessly, nobly, fortitude, mettle, gumption, moxie,
        nerves of steel, have the guts, take guts, real trooper, fighting spirit]
    - value: joy 0.16, valence 0.44
      any: [incorruptible, irreproachable, unimpeachable, scrupulous, forthright, straight shooter, above board,
        aboveboard, true to * word, as good as * word, man of * word, woman of * word, keep * word, law-abiding,
        high-minded, probity, rectitude, trustworthiness, truthfulness, faithfulness, honorably, honourably, faithfully,
        loyally, candor, candour]
    - value: joy 0.14, valence 0.38
      any: [assiduous, painstaking, indefatigable, persevering, enterprising, self-reliant, resolute, unflappable,
        cool-headed, clear-headed, methodical, studious, go-getter, self-starter, work ethic, tenacity, resilience,
        resourcefulness, diligently, tirelessly, meticulously, conscientiously]
    - value: joy 0.24, interest 0.08, valence 0.48
      any: [sagacious, discerning, judicious, perspicacious, canny, farsighted, prescient, adroit, dexterous,
        consummate, multitalented, multi-talented, sharp as a tack, smart as a whip, smart cookie,
        bright spark, quick learner, quick on the uptake, on the ball, know * stuff, head screwed on, dab hand,
        polymath, wunderkind, acumen, cleverness, finesse, deftly, skilfully, eloquently, eloquence]
      adj: [articulate]
  offensive-traits:
    doc: Ill temper, conceit and bad manners.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.42, disgust 0.26, valence -0.58
      any: [ill-bred, unmannerly, ungracious, loutish, oafish, yobbish, thuggish, brutish, foul-tempered, ill-natured,
        snarly, shrewish, disrespectfully, impolitely, insolently, obnoxiously, discourtesy, no class,
        potty mouth]
    - value: anger 0.36, disgust 0.34, valence -0.56
      any: [self-satisfied, self-congratulatory, self-aggrandizing, self-obsessed, self-involved, self-seeking,
        egotistic, egoistic, vainglorious, overweening, imperious, high-handed, bumptious, priggish, hoity-toity,
        toffee-nosed, too big for * boots, too big for * britches, up * own ass, god complex, superiority complex,
        sense of entitlement, smugness, smugly, arrogantly, condescension, condescendingly, pomposity, egotism,
        narcissism]
    - value: anger 0.26, disgust 0.12, valence -0.4
      any: [curmudgeonly, truculent, pugnacious, combative, confrontational, obstreperous, recalcitrant, intransigent,
        bullheaded, bull-headed, mulish, bloody-minded, opinionated, dogmatic, officious, interfering, hypercritical,
        nitpicky, persnickety, pernickety, thin-skinned, stubbornness, pettiness, childishly, immaturity]
    - value: anger 0.12, disgust 0.08, sadness 0.08, valence -0.28
      any: [unapproachable, unsociable, antisocial, uncommunicative, offhand, frosty, dour, po-faced, prudish, prissy,
        straitlaced, strait-laced, stuffed shirt, wet blanket, stick in the mud, indecisive, wishy-washy, dithering,
        flighty, capricious, evasive, cagey, gossipy, complacent, undisciplined, unambitious]
  base-traits:
    doc: Malice, falseness and folly.
    is: [opinion]
    kind: contempt
    entries:
    - value: anger 0.44, disgust 0.42, fear 0.12, valence -0.72
      any: [nefarious, dastardly, iniquitous, black-hearted, stony-hearted, cold as ice, heart of stone, amoral,
        morally bankrupt, conscienceless, no conscience, no morals, no shame, maleficent, depravity, callousness,
        heartlessness, viciousness, ruthlessness, maliciously, heartlessly, wickedly]
    - value: anger 0.36, disgust 0.38, valence -0.6
      any: [perfidious, mendacious, untruthful, double-dealing, underhand, ignoble, ungentlemanly, low-down,
        weaselly, shifty, two-timing, insincerity, dishonestly, shamelessly, bad faith,
        crocodile tears, snake in the grass, "wolf in sheep's clothing"]
    - value: disgust 0.34, anger 0.22, valence -0.48
      any: [obsequious, sycophantic, servile, fawning, unctuous, grovelling, groveling, mealy-mouthed, lily-livered,
        yellow-bellied, pusillanimous, wimpy, snivelling, sniveling, shiftless, work-shy, bone idle, rapacious,
        gluttonous, penny-pinching, stinginess, debauched]
    - value: anger 0.32, disgust 0.26, valence -0.52
      any: [obtuse, gormless, half-witted, slow-witted, feeble-minded, simple-minded, thick as a brick,
        thick as two short planks, dumb as a box of rocks, dumb as a brick, not the sharpest, not the brightest,
        no common sense, lack of common sense, head up * ass, talk out of * ass, idiotically, cluelessness,
        mindlessly, ineptly, incompetently, cack-handed, ham-fisted, blithering]
  abusive-names:
    doc: Names for fools, bores and scoundrels.
    is: [insult]
    kind: contempt
    entries:
    - value: anger 0.44, disgust 0.34, valence -0.62
      any: [dum-dum, dummkopf, chowderhead, lunkhead, muttonhead, peabrain, pea-brain, dipstick, nimrod,
        clod, clodhopper, lummox, dumb-dumb, wazzock, mouth breather,
        knuckle dragger, smooth brain, smoothbrain, village idiot, you muppet, you donkey, you dummy,
        such a tool]
    - value: anger 0.48, disgust 0.46, valence -0.72
      any: [dirty rat, ratbag, rat fink, scuzzball,
        scumbucket, toerag, rotter, bounder, blighter, "ne'er-do-well", guttersnipe, varmint,
        bottom feeder, oxygen thief, waste of skin, pond scum, trash human, garbage human]
    - value: anger 0.34, disgust 0.28, valence -0.5
      any: [ingrate, egotist, braggart, bighead, big mouth, bigmouth, blabbermouth, gasbag, smart-arse, smartarse,
        smarty pants, wiseass, wise guy, prima donna, goody two shoes, "teacher's pet", tattletale, nosy parker,
        whinger, moaner, sore loser, bad loser, sourpuss, curmudgeon, debbie downer, negative nancy, pedant, prig,
        prude, jobsworth]
    - value: anger 0.36, disgust 0.34, valence -0.54
      any: [fair-weather friend, two-timer, yes man, lickspittle, apologist, quack doctor, lazybones, couch potato,
        wastrel, troublemaker, rabble-rouser, pipsqueak]
  coarse-abuse:
    doc: Obscene names and curses.
    is: [swearing, insult]
    kind: rage
    entries:
    - value: anger 0.62, disgust 0.44, valence -0.76
      any: [assclown, ass clown, assface, arsewipe, dickwad, dickweed, dickface, douchecanoe,
        douchenozzle, fuckhead, fucktwit, fuckstick, shitstain, shit stain, shitface, shit for brains, shitheel,
        dumbshit, dumb fuck, jagoff, jerkoff, jerkwad, butthead, butthole, buttface, pissant, sumbitch, sonofabitch,
        sons of bitches, chickenshit]
    - value: anger 0.72, disgust 0.32, valence -0.78
      any: [go screw <reflexive>, fuck right off, "fuck y'all", fuck yourself, screw off, screw him, screw her,
        screw them, suck my dick, eat a dick, blow it out your, stick it up your, shove it up your, go to the devil,
        die in a fire, damn him, damn her, damn them]
  coarse-blame:
    doc: Obscene ways of finding fault.
    is: [swearing]
    kind: anger
    entries:
    - value: anger 0.4, disgust 0.32, sadness 0.1, valence -0.62
      any: [shittiest, shittier, shittily, crappiest, craptastic, shitfest, crapfest, crapshow, crock of crap,
        pile of shit, pile of crap, steaming pile, bullshitting, bullshitter, apeshit, douchey, dickish, assholery,
        douchebaggery, bitch move, sucks dick, blows chunks, go to shit, turn to shit, arse about face, ass backwards,
        bollocksed, buggered, tits up, taking the piss]
    - value: anger 0.34, surprise 0.12, valence -0.36
      any: [frick, fricken, frig, fuckin hell, bleeding hell, ruddy hell, bugger me, bugger it, bugger all, sod this,
        sod all, damn it all, damnation, "hell's bells", shit shit, fuck fuck, screw that noise, fuck that noise,
        fuck this shit]
