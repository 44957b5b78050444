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
      any: [honest, trustworthy, loyal, faithful, sincere, truthful, honorable, honourable, noble, virtuous, principled,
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
    - value: anger 0.5, disgust 0.45, fear 0.25, sadness 0.18, valence -0.82
      any: [evil, cruel, vicious, sadistic, inhumane, inhuman, barbaric, monstrous, depraved, heinous, villainous,
        fiendish, malevolent]
    - value: anger 0.5, disgust 0.58, valence -0.82
      any: [reprehensible, vile]
    - value: anger 0.45, disgust 0.3, sadness 0.2, valence -0.68
      any: [heartless, callous, cold-hearted, coldhearted, hard-hearted, mean-spirited, malicious, meanness, meanest]
      adj: [mean]
    - value: anger 0.28, fear 0.25, disgust 0.22, valence -0.55
      any: [ruthless, merciless, pitiless, cold-blooded, tyrannical, remorseless]
      adj: [wicked]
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
      any: [narrow-minded, closed-minded, close-minded, small-minded, intolerant, bigoted, prejudiced]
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
