# Fixed phrases and technical terms that only look emotional. A match hides the values of its words.
classes:
  literal-computing:
    doc: Terms of computing and engineering.
    is: [literal]
    entries:
    - any: [kill switch, kill command, kill signal, kernel panic, panic button, panic bar, panic room, fault tolerance,
        fault tolerant, page fault, segmentation fault, ground fault, fault injection, fault tree]
    - any: [error bar, error code, error handling, error handler, error correction, error rate, error log, bug tracker,
        bug bounty, crash dump, crash test, crash course, crash pad, crash barrier, crash cymbal, fail safe,
        failure mode]
    - any: [dirty bit, dirty read, dead code, dead letter, zombie process, orphan process, lazy loading,
        lazy evaluation, eager loading, eager evaluation, greedy algorithm, greedy search, brute force, naive bayes]
    - any: [packet loss, lossy compression, hash collision, collision detection, merge conflict, deadlock detection,
        attack surface, attack vector, threat model, trusted platform, smart card, smart meter, dumb terminal,
        bullet point, bullet list, bullet journal, bullet train]
    - any: [shock absorber, shock wave, shock mount, shock resistant, stress test, stress testing, stress tensor,
        shear stress, tensile stress, stress concentration, metal fatigue, surface tension, tension rod, relief valve,
        strain relief, strain gauge, surge protector, dead weight, dead load, dead reckoning]
    - any: [glue gun, nail gun, spray gun, heat gun, staple gun, grease gun, caulking gun, radar gun, massage gun,
        wrecking bar, scrap metal, alarm clock, snooze alarm, exhaust pipe, exhaust fan, exhaust system, hazard light,
        emergency brake, fire extinguisher, fire hydrant, fire escape, fire drill, fire station, fire department]
  literal-science:
    doc: Terms of statistics, mathematics and science.
    is: [literal]
    entries:
    - any: [loss function, log loss, training loss, validation loss, hinge loss, reward function, regret bound,
        confusion matrix, confidence interval, confidence level, confidence score, standard error, margin of error,
        mean squared error, sampling error, error term, rounding error, trial and error]
    - any: [false positive, false negative, true positive, true negative, goodness of fit, hazard ratio,
        hazard function, survival analysis, survival function, degree of freedom, critical value, critical point,
        critical path, critical mass, region of interest, variable of interest, selection bias, worst case complexity]
    - any: [positive number, negative number, positive integer, negative integer, positive charge, negative charge,
        positive correlation, negative correlation, positive terminal, negative terminal, negative space,
        irrational number, odd number, odd or even, perfect number, improper fraction, vulgar fraction, greatest common,
        greater than, golden ratio, chaos theory, strange attractor]
    - any: [excited state, free radical, free energy, ideal gas, noble gas, weak force, strong force, weak acid,
        strong acid, heat loss, atomic number, atomic mass, atomic clock, nuclear family, magnetic attraction,
        gravitational attraction, electrostatic repulsion, radioactive dating, carbon dating, cell death, killer cell,
        present perfect, past perfect, past tense, present tense, future tense, stressed syllable]
  literal-finance:
    doc: Terms of finance and business.
    is: [literal]
    entries:
    - any: [interest rate, rate of interest, compound interest, simple interest, accrued interest, interest payment,
        interest income, interest expense, interest free, interest only, interest bearing, pay interest, earn interest,
        charge interest, controlling interest, minority interest, vested interest, interest group, special interest,
        public interest, national interest, best interest, in the interest of]
    - any: [profit and loss, stop loss, loss leader, loss adjuster, loss ratio, capital gain, capital loss,
        capital appreciation, gross profit, gross income, gross margin, gross revenue, gross pay, gross salary,
        gross weight, gross sales, gross domestic product, gross national product, fair value, fair market value,
        fair trade, trade fair, job fair, career fair]
    - any: [trust fund, trust account, unit trust, investment trust, trust deed, junk bond, sinking fund, sunk cost,
        distressed asset, risk assessment, risk management, risk adjusted, tax relief, debt ceiling,
        credit default swap, outstanding balance, outstanding amount, outstanding shares, shares outstanding,
        outstanding invoice, grace period, break even]
    - any: [consumer goods, goods and services, durable goods, baked goods, dry goods, sporting goods, goods train,
        angel investor, strike price, war room, pain point, hurdle rate, customer satisfaction survey, best before,
        best effort, free market, free trade, duty free, toll free]
  literal-law:
    doc: Terms of law and government.
    is: [literal]
    entries:
    - any: [guilty plea, plead guilty, plead not guilty, not guilty plea, guilty verdict, reasonable doubt,
        burden of proof, hostile witness, friend of the court, justice of the peace, chief justice,
        department of justice, justice department, criminal justice, criminal law, criminal code, fair use,
        without prejudice, with prejudice, quiet enjoyment, hold harmless]
    - any: [your honor, your honour, right honourable, your excellency, your grace, your majesty, your highness,
        grand jury, petty officer, petty cash, lame duck, party line, party member, ruling party, opposition party,
        interested party, parties concerned, foreign affairs, current affairs, state of affairs]
  literal-medicine:
    doc: Terms of medicine and anatomy.
    is: [literal]
    entries:
    - any: [vitreous humor, vitreous humour, aqueous humor, aqueous humour, sympathetic nervous system, nervous system,
        nervous tissue, gross anatomy, gross motor, fine motor, superior vena cava, inferior vena cava,
        tongue depressor, wisdom tooth, baby tooth, blind spot, blind study, double blind, blood group, blood vessel,
        blood cell, blood sugar, blood donor, dead skin, love handles, weight loss, fat loss, hunger hormone,
        smile line, frown line, laugh line, laughing gas, beauty mark, beauty spot]
  literal-sport:
    doc: Terms of sport and games.
    is: [literal]
    entries:
    - any: [dead heat, dead ball, dead lift, dead rubber, death overs, fifteen love, thirty love, forty love,
        penalty kick, penalty area, penalty box, penalty spot, penalty shootout, free kick, free throw, foul line,
        foul ball, fair ball, fair catch, strike zone, strike rate, steal a base, stolen base, sacrifice fly,
        sacrifice bunt, suicide squeeze, wild pitch, wild card]
    - any: [offensive line, offensive lineman, offensive coordinator, offensive rebound, offensive tackle,
        defensive line, defensive end, defensive back, attacking midfielder, shooting guard, shooting range,
        shotgun formation, injury time, friendly match, power play, tug of war, battle rope, skull crusher, hit point,
        health bar, attack speed, damage per second, joy stick, joy con]
  literal-food:
    doc: Names of food, drink and kitchen work.
    is: [literal]
    entries:
    - any: [happy hour, happy meal, bloody mary, "devil's food", angel food, angel hair, deviled egg, devilled egg,
        death by chocolate, passion fruit, turkish delight, sloppy joe, dirty rice, dirty martini, dirty chai,
        jerk chicken, jerk seasoning, jerk sauce, beef jerky, gooseberry fool, hush puppy, comfort food, sunny side up]
    - any: [sweet pea, sweet pepper, sweet and sour, sour dough, bitter melon, bitter gourd, bitter orange,
        bittersweet chocolate, chicken tender, crushed ice, crushed tomato, crushed garlic, crushed red pepper,
        whipped cream, beat the egg, beaten egg, poached egg, pancake batter, cake batter, smashed avocado,
        smash burger, medium rare, free range, gluten free, sugar free, fat free, dairy free]
    - any: [butter knife, bread knife, kitchen knife, paring knife, "chef's knife", knife and fork, fine salt,
        fine grain, finely chop, bath bomb, ghost pepper, monster truck]
  literal-geography:
    doc: Names of places and natural things.
    is: [literal]
    entries:
    - any: [death valley, cape fear, cape of good hope, great plains, great wall of china, great barrier reef,
        great basin, great salt lake, grand canyon, golden gate, mount pleasant, pleasant hill, lake superior,
        lake placid, "hell's kitchen", sunshine coast, paradise valley, battle creek, united states, united kingdom,
        united nations, united arab emirates]
    - any: [fault line, flood plain, flood light, storm drain, storm door, tropical depression, relief map, bas relief,
        killer whale, great dane, great ape, mourning dove, weeping willow, black widow, fire ant, morning glory,
        forget-me-not, tasmanian devil, pride of lions, murder of crows, praying mantis]
  literal-titles:
    doc: Titles, kin terms and names of days and works.
    is: [literal]
    entries:
    - any: [great grandchild, great grandson, great granddaughter, great niece, great nephew, maid of honour,
        mother superior, alexander the great]
    - any: [good friday, boxing day, star wars, angry birds, grateful dead, walking dead, breaking bad, mad men,
        mad max, pride and prejudice, war and peace, crime and punishment, beauty and the beast, grand theft auto,
        mortal kombat, god of war, hunger games, fight club, super bowl, science fiction, true crime, crime novel,
        crime fiction, murder mystery]
  literal-formulas:
    doc: Set phrases of letters and conversation.
    is: [literal]
    entries:
    - any: [kind regards, best regards, warm regards, kindest regards, with regards, yours sincerely, yours truly,
        yours faithfully, dear sir, dear madam, to whom it may concern, please find, please note, please be advised,
        "don't hesitate", if you please, as you please, as you wish, as you like, hope you are well,
        hope you are doing well, hope this finds you well, hope this * finds you well]
    - any: [as far as * concerned, needless to say, to be fair, to be honest, in all honesty, in all fairness,
        truth be told, believe it or not, for better or worse, for better or for worse, "for what it's worth", as well,
        as well as, might as well, may as well, just as well, had better, better part of, at best, at worst, as best,
        to the best of]
    - any: [great deal of, good deal of, a good many, a great many, a good few, a good while, a fair bit, a fair amount,
        a fair few, fair share, pretty much, to a great extent, in great detail, at great length, awful lot, mean time,
        by all means, odds and ends, odd job]
  literal-everyday:
    doc: Everyday things and harmless figures of speech.
    is: [literal]
    entries:
    - any: [dead end, dead of winter, dead ringer, dead set, dead giveaway, kill time, kill the lights, kill the engine,
        kill two birds, die cut, roll the die, roll a die, die hard]
    - any: [photo shoot, shoot a video, shoot video, shoot a photo, shoot an email, shoot the breeze, bamboo shoot,
        screen shot, shot glass, ride shotgun, jump the gun, take a stab, plan of attack, hit the road, hit the gym,
        hit the hay, hit the sack, strike a balance, strike up, strike a match, beat around the bush, off the beaten,
        punch line, hole punch, fruit punch]
    - any: [lie down, lie ahead, lie in bed, cheat day, lost and found, far cry, spoiler alert, "devil's advocate",
        speak of the devil, elephant in the room, break the ice, coffee break, lunch break, commercial break,
        broken english, break in period]
    - any: [love seat, easy chair, comfort zone, vanity mirror, vanity unit, beauty parlor, beauty parlour,
        pleasure boat, pleasure craft, amusement arcade, safety pin, safety razor, waste basket, dirty blonde,
        distressed denim, shocking pink, bomber jacket, combat boots, tank top, crazy golf]
    - any: [hands free, free will, care label, customer care, day care, skin care, hair care, health care,
        curiosity shop, point of interest, place of interest, stranger things, sick leave, sick pay, accident insurance,
        life insurance, victim support, love interest, sudden death overtime, line of best fit, lucky dip,
        merry go round]
    - any: [entitled to]
    - any: [suck on, suck in, suck out, suck into, suck * thumb, suck * blood, dreadlocks, fool around, bad boy,
        bad guy, with respect to, in respect of, in this respect, in that respect, in some respects, in many respects,
        relieve <reflexive>, lucky charm, relief pitcher, stress ball, horror story, horror fan, horror game,
        horror novel, garbage day, trash day, petty crime, bullet proof, bulletproof, shell out, let alone,
        stand up straight]
    - value: none
      noun: [dreads, peeps, goods]
      function: [concerning]
    - any: [take care to, "can't stand up", "couldn't stand up", turn * back off, no pun intended]
    - any: [customer satisfaction, job satisfaction, patient satisfaction, satisfaction survey, satisfaction score,
        anyone interested, those interested, appreciate in value, appreciate by * percent, accidental damage,
        fire and theft, cool dry, "cool, dry", "cool, dark", cool and dry, anger management, stress management,
        pain management, grief counselling, hurricane season, disaster recovery, crisis management, conflict resolution,
        sustain * objection, overrule * objection, gross amount, gross total, gross earnings, gross figure]
  also-technical:
    doc: A word of feeling or conduct that is a plain term when it is said of an apparatus or a formality.
    entries:
    - any: [satisfy, satisfied, depress, depressed, alarmed, excite, excited, agitate, disturb, disturbed, stress,
        stressed, relax, relaxed, ignore, missing, violate, reject, discard, abandon, respect, honour, honor, trust,
        trusted, suppress, offending, sensitive, tolerate, be dropped from]
  apparatus:
    doc: A part of a machine or a building, or a thing in a laboratory.
    entries:
    - noun: [pedal, clutch, lever, button, plunger, valve, spring, beam, coil, circuit, sensor, door, exit, gate, atom,
        electron, molecule, particle, mixture, sample, sediment, soil, syllable]
  formality:
    doc: A thing in mathematics, a program or a specification.
    entries:
    - noun: [condition, constraint, criterion, criteria, requirement, equation, inequality, assumption, hypothesis,
        axiom, dependency, value, parameter, field, row, column, line, entry, data, input, whitespace, flag, setting,
        header, packet, certificate, duplicate, outlier, variable, word]
