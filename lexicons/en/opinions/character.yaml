# Traits of character and manners.
classes:
  good-nature:
    doc: Kind and agreeable people.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.38, valence 0.62
      any: [kindhearted, kind-hearted, warmhearted, warm-hearted, good-hearted, big-hearted, good-natured, thoughtful,
        considerate, generous, selfless, unselfish, compassionate, kindness, generosity, kindest]
      adj: [kind, sweet, caring]
    - value: joy 0.5, valence 0.72
      any: [heart of gold, salt of the earth, sweetheart, sweetest, angelic, ray of sunshine, class act]
    - value: joy 0.28, valence 0.52
      any: [friendly, amiable, affable, genial, gracious, supportive, empathetic, benevolent, congenial, friendliness,
        graciously, generously, charismatic, fun-loving]
    - value: joy 0.14, valence 0.4
      any: [polite, respectful, gentle, tactful, well mannered, well behaved, cordial, easygoing, easy-going,
        down to earth, humble, open-minded, tolerant, politely, politeness, courtesy, neighborly, neighbourly,
        gentlemanly, chivalrous, humility, sociable]
      adj: [patient]
    - value: joy 0.18, valence 0.42
      any: [charitable, altruistic, magnanimous, humane, merciful, forgiving, goodness, decency, goodwill]
    - value: joy 0.28, valence 0.45
      any: [vivacious, bubbly, lively, spirited, energetic, charisma, charm, life of the party]
  good-principle:
    doc: Honest, brave and hard-working people.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.34, valence 0.58
      any: [brave, courageous, heroic, valiant, gallant, bravery, courage, heroism, valor, valour, bravely,
        courageously, heroically, hero, heroine, role model]
    - value: joy 0.2, interest 0.08, valence 0.42
      any: [fearless, intrepid, dauntless, plucky, gutsy, daring, adventurous, indomitable, undaunted]
      adj: [bold]
    - value: joy 0.18, valence 0.48
      any: [honest, trustworthy, loyal, sincere, truthful, honorable, honourable, noble, virtuous, principled,
        upstanding, integrity, honesty, loyalty, sincerity, dignified, ethical, genuine]
    - value: joy 0.14, valence 0.42
      any: [hardworking, hard-working, diligent, conscientious, dedicated, industrious, tireless, tenacious, steadfast,
        meticulous, dedication, perseverance, diligence, disciplined, dutiful, level-headed]
  bad-manners-traits:
    doc: Rude, vain and trying people.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.55, disgust 0.28, sadness 0.06, valence -0.65
      any: [rude, disrespectful, insolent, impudent, rudeness, rudely, insolence, impudence]
    - value: anger 0.4, disgust 0.2, valence -0.52
      any: [impolite, discourteous, ill-mannered, bad-mannered, impertinent, uncivil, tactless, abrasive, boorish,
        uncouth, churlish, snotty, bratty, bitchy, catty, snide, mouthy]
    - value: anger 0.42, disgust 0.35, valence -0.6
      any: [arrogant, condescending, patronizing, patronising, conceited, pompous, smug, snobbish, snobby, snooty,
        stuck-up, haughty, egotistical, arrogance, self-righteous, sanctimonious, holier than thou, full of <reflexive>,
        high and mighty, self-important, supercilious]
    - value: anger 0.25, disgust 0.18, valence -0.38
      any: [cocky, boastful, bigheaded, big-headed, presumptuous, elitist, vanity, hubris, conceit, brash,
        overconfident]
      adj: [vain]
    - value: anger 0.45, disgust 0.32, sadness 0.1, valence -0.62
      any: [selfish, self-centered, self-centred, self-absorbed, inconsiderate, narcissistic, ungrateful, selfishness,
        selfishly, self-serving, ingratitude, egocentric]
    - value: anger 0.32, sadness 0.18, disgust 0.14, valence -0.5
      any: [thoughtless, insensitive, uncaring, unkind, unfriendly, unsympathetic, unfeeling, unappreciative,
        unsupportive]
    - value: anger 0.34, disgust 0.22, valence -0.48
      any: [childish, immature, petty, infantile, whiny, spoilt, overdramatic]
    - value: anger 0.17, disgust 0.11, valence -0.24
      adj: [entitled]
    - value: anger 0.32, disgust 0.1, valence -0.42
      any: [stubborn, obstinate, pigheaded, pig-headed, bossy, overbearing, domineering, unreasonable, judgmental,
        judgemental, meddlesome, argumentative, quarrelsome, passive aggressive, pedantic, unruly]
    - value: anger 0.14, sadness 0.06, valence -0.28
      any: [curt, brusque, standoffish, aloof, snarky, sarcastic, flippant, fussy, picky, clingy, needy,
        high maintenance, gruff]
    - value: disgust 0.38, anger 0.25, valence -0.52
      any: [vulgar, crass, obscene, indecent, foul-mouthed, sleazy, smarmy, vulgarity, classless, sordid]
  bad-principle:
    doc: Cruel, false and idle people.
    is: [opinion]
    kind: contempt
    entries:
    - value: anger 0.5, disgust 0.4, fear 0.25, sadness 0.18, valence -0.82
      any: [evil, cruel, vicious, inhumane, inhuman, barbaric, monstrous, depraved, heinous, villainous, fiendish,
        malevolent]
    - value: anger 0.5, disgust 0.58, valence -0.82
      any: [reprehensible, vile]
    - value: anger 0.45, disgust 0.3, sadness 0.2, valence -0.68
      any: [heartless, callous, cold-hearted, coldhearted, hard-hearted, mean-spirited, malicious, meanness, meanest]
      adj: [mean]
    - value: anger 0.28, fear 0.25, disgust 0.22, valence -0.55
      any: [ruthless, merciless, pitiless, cold-blooded, tyrannical, remorseless]
    - value: anger 0.42, disgust 0.4, valence -0.65
      any: [dishonest, deceitful, two-faced, manipulative, hypocritical, unscrupulous, unethical, immoral, conniving,
        duplicitous, treacherous, underhanded, shameless, disloyal, untrustworthy, unprincipled, dishonorable,
        dishonourable]
    - value: anger 0.26, disgust 0.24, valence -0.45
      any: [insincere, disingenuous, phony, phoney, devious, sneaky, scheming, deceptive, bogus, opportunistic, fickle]
    - value: disgust 0.38, anger 0.35, valence -0.58
      any: [greedy, stingy, miserly, money-grubbing, money hungry, power hungry, avaricious, tight-fisted,
        materialistic]
    - value: disgust 0.35, anger 0.3, shame 0.1, valence -0.55
      any: [cowardly, spineless, gutless, cowardice, craven, weak-willed]
    - value: anger 0.38, disgust 0.2, fear 0.12, valence -0.55
      any: [irresponsible, reckless, negligent, feckless, recklessly, irresponsibly]
    - value: anger 0.22, disgust 0.18, guilt 0.06, valence -0.4
      any: [lazy, laziness, sloppy, careless, slovenly, slothful, indolent, lazily, sloppily, flaky]
    - value: disgust 0.38, anger 0.38, valence -0.6
      any: [narrow-minded, closed-minded, close-minded, small-minded, intolerant, prejudiced]
    - value: disgust 0.14, anger 0.08, valence -0.28
      any: [superficial, frivolous]
      adj: [shallow]
  fair-dealing:
    doc: Just and even-handed.
    is: [opinion]
    entries:
    - value: joy 0.1, valence 0.35
      any: [fairness, impartial, unbiased, equitable, even-handed, fair-minded, fair play, fair and square, reasonable,
        justified, rightful, legitimate, sportsmanship]
      adj: [fair]
  unfair-dealing:
    doc: Unjust and one-sided.
    is: [opinion]
    kind: indignation
    entries:
    - value: anger 0.55, sadness 0.22, disgust 0.18, valence -0.65
      any: [unfair, unjust, unfairly, unjustly, unfairness, not fair, no fair, "isn't fair", "wasn't fair"]
    - value: anger 0.38, disgust 0.2, valence -0.5
      any: [biased, one-sided, unjustified, unwarranted, undeserved, unjustifiable, double standard, raw deal,
        below the belt, cheap shot, low blow, unsportsmanlike, draconian, baseless, groundless]
    - value: anger 0.2, sadness 0.12, fear 0.06, valence -0.38
      any: [harsh, harshly, inequitable, disproportionate, unfounded, untrue]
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
        consummate, multitalented, multi-talented, sharp as a tack, smart as a whip, smart cookie, bright spark,
        quick learner, quick on the uptake, on the ball, know * stuff, head screwed on, dab hand, polymath, wunderkind,
        acumen, cleverness, finesse, deftly, skilfully, eloquently, eloquence]
      adj: [articulate]
  offensive-traits:
    doc: Ill temper, conceit and bad manners.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.42, disgust 0.26, valence -0.58
      any: [ill-bred, unmannerly, ungracious, loutish, oafish, yobbish, thuggish, brutish, foul-tempered, ill-natured,
        snarly, shrewish, disrespectfully, impolitely, insolently, obnoxiously, discourtesy, no class, potty mouth]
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
      any: [perfidious, mendacious, untruthful, double-dealing, underhand, ignoble, ungentlemanly, low-down, weaselly,
        shifty, two-timing, insincerity, dishonestly, shamelessly, bad faith, crocodile tears, snake in the grass,
        "wolf in sheep's clothing"]
    - value: disgust 0.34, anger 0.22, valence -0.48
      any: [obsequious, sycophantic, servile, fawning, unctuous, grovelling, groveling, mealy-mouthed, lily-livered,
        yellow-bellied, pusillanimous, wimpy, snivelling, sniveling, shiftless, work-shy, bone idle, rapacious,
        gluttonous, penny-pinching, stinginess, debauched]
    - value: anger 0.32, disgust 0.26, valence -0.52
      any: [obtuse, gormless, half-witted, slow-witted, feeble-minded, simple-minded, thick as a brick,
        thick as two short planks, dumb as a box of rocks, dumb as a brick, not the sharpest, not the brightest,
        no common sense, lack of common sense, head up * ass, talk out of * ass, idiotically, cluelessness, mindlessly,
        ineptly, incompetently, cack-handed, ham-fisted, blithering]
  abusive-names:
    doc: Names for fools, bores and scoundrels.
    is: [insult]
    kind: contempt
    entries:
    - value: anger 0.44, disgust 0.34, valence -0.62
      any: [dum-dum, dummkopf, chowderhead, lunkhead, muttonhead, peabrain, pea-brain, dipstick, nimrod, clodhopper,
        lummox, dumb-dumb, wazzock, mouth breather, knuckle dragger, smooth brain, smoothbrain, village idiot,
        you muppet, you donkey, you dummy, such a tool]
    - value: anger 0.48, disgust 0.46, valence -0.72
      any: [dirty rat, ratbag, rat fink, scuzzball, scumbucket, toerag, rotter, bounder, blighter, "ne'er-do-well",
        guttersnipe, varmint, bottom feeder, oxygen thief, waste of skin, pond scum, trash human, garbage human]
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
      any: [assclown, ass clown, assface, arsewipe, dickwad, dickweed, dickface, douchecanoe, douchenozzle, fuckhead,
        fucktwit, fuckstick, shitstain, shit stain, shitface, shit for brains, shitheel, dumbshit, dumb fuck, jagoff,
        jerkoff, jerkwad, butthead, butthole, buttface, pissant, sumbitch, sonofabitch, sons of bitches, chickenshit]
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
