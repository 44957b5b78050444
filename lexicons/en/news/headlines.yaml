# What a reader feels on seeing a word in a headline. The news profile loads this file last, so its values override
# the others. The values are model-labelled.
classes:
  news-killing:
    doc: Deliberate killing.
    is: [harm, aggression, wrongdoing]
    entries:
    - value: sadness 0.62, fear 0.42, anger 0.28, disgust 0.14, surprise 0.12, valence -0.75
      any: [kill, killing, slay, slain, gun down, shoot dead, shot dead]
    - value: sadness 0.58, fear 0.45, anger 0.45, disgust 0.32, surprise 0.14, valence -0.8
      any: [murder, homicide, slaying, assassinate, assassination, manslaughter, murder-suicide]
    - value: sadness 0.7, fear 0.55, anger 0.55, disgust 0.45, surprise 0.14, valence -0.9
      any: [massacre, genocide, slaughter, bloodbath, carnage, atrocity, ethnic cleansing, war crime, mass shooting,
        school shooting, mass grave, bloodshed, death squad, killing spree, holocaust]
    - value: disgust 0.58, sadness 0.55, fear 0.52, anger 0.48, surprise 0.2, valence -0.86
      any: [behead, beheading, decapitate, dismember, mutilate, lynch, lynching, burn alive, torture]
    - value: fear 0.48, anger 0.4, sadness 0.35, disgust 0.28, surprise 0.12, valence -0.68
      any: [killer, murderer, serial killer, gunman, gunmen, shooter, assassin, sniper, hitman, attacker]
    - value: sadness 0.4, fear 0.32, disgust 0.28, anger 0.25, surprise 0.1, valence -0.58
      any: [execute, execution, hanged, death penalty, death sentence, death row, gallows, lethal injection,
        firing squad]
      noun: [hanging]
  news-death:
    doc: Death and mourning.
    is: [misfortune, victim]
    entries:
    - value: sadness 0.68, fear 0.32, surprise 0.12, anger 0.1, disgust 0.06, valence -0.74
      any: [dead, die, death, dying, perish, fatality, found dead]
    - value: sadness 0.68, fear 0.45, anger 0.15, surprise 0.12, disgust 0.08, valence -0.78
      any: [death toll, casualty, claim * life, feared dead, drown, drowning]
    - value: sadness 0.52, fear 0.5, anger 0.14, surprise 0.12, disgust 0.08, valence -0.7
      is: [danger]
      any: [deadly, fatal, fatally, lethal, deadliest]
    - value: sadness 0.62, fear 0.25, surprise 0.18, disgust 0.14, anger 0.12, valence -0.72
      any: [suicide, overdose, kill <reflexive>, kill self, stillborn]
    - value: sadness 0.68, fear 0.08, surprise 0.05, valence -0.58
      any: [mourn, mourning, mourner, funeral, grief, grieve, grieving, bereaved, pass away, obituary]
    - value: sadness 0.66, fear 0.28, surprise 0.14, anger 0.08, valence -0.74
      any: [tragedy, tragic, heartbreak, heartbreaking, heartbroken]
    - value: sadness 0.45, fear 0.32, disgust 0.25, surprise 0.16, anger 0.12, valence -0.58
      any: [bodies, corpse, body found, human remains, morgue, autopsy]
    - value: sadness 0.36, fear 0.1, valence -0.32
      any: [bury, burial, coffin, cemetery, widow, orphan, vigil, memorial, toll, hospice, euthanasia]
      noun: [grave]
    - value: sadness 0.46, fear 0.24, anger 0.18, disgust 0.08, surprise 0.05, valence -0.52
      any: [victim, plight, ordeal, suffer, suffering, trauma, traumatic]
    - value: sadness 0.2, joy 0.12, valence 0.04
      any: [tribute, remember, commemorate, farewell, goodbye, legacy, remembrance]
    - value: sadness 0.1, surprise 0.1, fear 0.08, valence -0.08
      any: [body, fate]
      noun: [remains]
  news-terror:
    doc: Bombs, terror and attacks.
    is: [aggression, danger]
    entries:
    - value: fear 0.58, sadness 0.45, anger 0.38, disgust 0.18, surprise 0.14, valence -0.76
      is: [harm]
      any: [bomb, bombing, bomber, blast, grenade, airstrike, air strike, air raid, shelling, bombard, explosives,
        landmine]
    - value: fear 0.6, sadness 0.58, anger 0.5, disgust 0.3, surprise 0.14, valence -0.86
      any: [suicide bomber, suicide bombing, suicide bomb, suicide attack, car bomb, truck bomb, roadside bomb,
        terror attack, terrorist attack]
    - value: fear 0.58, anger 0.38, sadness 0.3, disgust 0.22, surprise 0.08, valence -0.68
      any: [terror, terrorism, terrorist, terrorize, terrorise]
    - value: fear 0.44, anger 0.32, sadness 0.3, disgust 0.12, surprise 0.12, valence -0.58
      is: [harm]
      any: [attack, ambush, onslaught, rampage, assault]
    - value: fear 0.5, sadness 0.45, anger 0.34, disgust 0.16, surprise 0.15, valence -0.7
      is: [harm]
      any: [shooting, shoot, gunfire, gunshot, shootout, open fire, stab, stabbing, strangle, gunpoint, gunfight,
        gun battle, maul]
    - value: fear 0.3, sadness 0.28, anger 0.18, surprise 0.1, disgust 0.06, valence -0.4
      any: [shot]
    - value: fear 0.44, sadness 0.36, anger 0.34, disgust 0.2, surprise 0.06, valence -0.64
      any: [violence, violent, bloody, brutal, brutality, savage, vicious, beaten]
      noun: [beating]
    - value: fear 0.52, sadness 0.42, anger 0.36, disgust 0.16, surprise 0.14, valence -0.7
      is: [wrongdoing]
      any: [kidnap, kidnapping, kidnapper, abduct, abduction, hostage, hijack, hijacker, hijacking, captive, captor,
        ransom]
    - value: fear 0.34, anger 0.26, sadness 0.16, disgust 0.1, surprise 0.05, valence -0.44
      any: [militant, insurgent, insurgency, extremist, extremism, guerrilla, militia, warlord, gang, mob, mafia,
        cartel, thug]
    - value: fear 0.3, surprise 0.16, anger 0.14, sadness 0.08, disgust 0.08, valence -0.34
      any: [plot, conspiracy, sabotage, cyberattack, infiltrate]
  news-war:
    doc: War and armed forces.
    is: [aggression]
    entries:
    - value: fear 0.45, sadness 0.38, anger 0.28, disgust 0.14, surprise 0.05, valence -0.6
      is: [danger]
      any: [war, warfare, civil war, invade, invasion, siege, besiege]
    - value: fear 0.32, anger 0.3, sadness 0.24, disgust 0.08, surprise 0.06, valence -0.46
      any: [clash, fighting, conflict, hostilities, incursion, skirmish, strife]
      noun: [offensive]
    - value: fear 0.2, anger 0.2, sadness 0.12, surprise 0.05, disgust 0.04, valence -0.28
      any: [fight, battle, combat, enemy, foe, rebel, occupation, blockade]
    - value: fear 0.22, sadness 0.16, anger 0.12, disgust 0.04, surprise 0.04, valence -0.22
      any: [troop, soldier, army, military, marines, deploy, deployment, commando, warship, warplane]
      noun: [forces, tank]
    - value: fear 0.32, anger 0.18, sadness 0.14, surprise 0.14, disgust 0.06, valence -0.38
      any: [raid, coup, uprising, revolt, mutiny, martial law, curfew, lockdown, standoff, overthrow, rebellion]
    - value: fear 0.09, sadness 0.05, anger 0.04, surprise 0.04, valence -0.06
      any: [navy, air force, drone, patrol, border, security, guard, convoy, fighter, checkpoint, submarine, defense,
        defence]
    - value: fear 0.22, anger 0.18, sadness 0.12, surprise 0.08, valence -0.3
      any: [strike]
      verb: [target, pound]
  news-weapons:
    doc: Weapons.
    is: [weapon, danger]
    entries:
    - value: fear 0.45, anger 0.18, sadness 0.12, disgust 0.1, surprise 0.1, valence -0.42
      any: [nuclear, nuke, atomic, missile, warhead, ballistic, uranium, plutonium, arms race]
    - value: fear 0.55, anger 0.26, sadness 0.18, disgust 0.16, surprise 0.14, valence -0.58
      any: [nuclear test, nuclear weapon, nuclear bomb, nuclear war, missile test, chemical weapon, dirty bomb,
        anthrax, nerve agent]
    - value: fear 0.34, anger 0.16, sadness 0.14, disgust 0.07, surprise 0.07, valence -0.36
      any: [gun, weapon, arms, armed, firearm, rifle, pistol, handgun, knife, machete, bullet, mortar, artillery,
        ammunition, explosive, tear gas, taser]
    - value: fear 0.2, surprise 0.1, anger 0.07, sadness 0.07, valence -0.16
      any: [rocket, reactor, enrichment]
  news-abuse:
    doc: Sexual crime, cruelty and hatred.
    is: [wrongdoing, harm]
    entries:
    - value: disgust 0.62, anger 0.58, sadness 0.52, fear 0.36, surprise 0.14, valence -0.85
      any: [rape, rapist, gang rape, molest, molestation, pedophile, paedophile, child abuse, child porn,
        child pornography, sex abuse, sexual abuse, sexual assault, sex assault, incest, sex offender,
        sex trafficking, sex crime, sex slave]
    - value: anger 0.45, disgust 0.42, sadness 0.42, fear 0.24, surprise 0.08, valence -0.7
      any: [abuse, abuser, abusive, cruelty, cruel, trafficking, trafficker, slavery, slave, mistreat, inhumane,
        hate crime, persecution, persecute]
    - value: anger 0.45, disgust 0.44, sadness 0.24, fear 0.14, surprise 0.1, valence -0.62
      any: [racist, racism, bigot, bigotry, supremacist, anti-semitic, anti-semitism, antisemitism, homophobic,
        sexist, sexism, misogyny, slur, xenophobia, apartheid, islamophobia]
    - value: anger 0.38, disgust 0.32, sadness 0.22, fear 0.16, surprise 0.08, valence -0.55
      any: [harass, harassment, grope, bully, bullying, stalk, stalker, predator, exploit, exploitation, neglect,
        discrimination, discriminate, injustice, intimidate]
    - value: anger 0.38, disgust 0.26, fear 0.2, sadness 0.18, valence -0.52
      any: [hate, hatred, hateful, evil]
    - value: anger 0.3, fear 0.3, disgust 0.22, sadness 0.18, valence -0.48
      any: [dictator, dictatorship, tyrant, tyranny, oppression, repression, junta]
    - value: disgust 0.3, surprise 0.18, anger 0.16, sadness 0.1, valence -0.3
      any: [porn, pornography, prostitute, prostitution, brothel, obscene, lewd, indecent, sex tape, adultery,
        pervert]
    - value: surprise 0.18, disgust 0.12, joy 0.06, valence -0.04
      any: [sex, sexual, nude, naked, topless, affair, mistress, stripper, nudity]
  news-crime:
    doc: Crime, fraud and scandal.
    is: [wrongdoing]
    entries:
    - value: anger 0.3, fear 0.3, sadness 0.2, disgust 0.18, surprise 0.08, valence -0.48
      any: [crime, criminal, felony, felon, robbery, robber, robs, robbed, robbing, burglar, burglary, arson,
        intruder, carjacking]
      verb: [rob]
    - value: anger 0.32, sadness 0.2, disgust 0.16, surprise 0.16, fear 0.14, valence -0.44
      any: [steal, stolen, theft, thief, thieves, loot, looting, looter, vandal, vandalize, vandalise, vandalism,
        heist, poacher, poaching]
    - value: anger 0.42, disgust 0.38, sadness 0.16, surprise 0.15, fear 0.07, valence -0.55
      any: [corruption, corrupt, bribe, bribery, fraud, scam, swindle, embezzle, embezzlement, kickback, graft,
        defraud, extortion, blackmail, laundering, rigged, rigging, treason]
    - value: disgust 0.32, anger 0.3, surprise 0.26, sadness 0.14, fear 0.05, valence -0.44
      any: [scandal, sleaze, cover-up, coverup, misconduct, doping, disgrace, disgraced, shameful]
    - value: anger 0.32, disgust 0.26, surprise 0.16, sadness 0.12, valence -0.44
      any: [lie, liar, cheat, cheating, mislead, deceive, perjury, betray, betrayal, traitor, hypocrisy, hypocrite,
        greed, greedy, smear]
    - value: anger 0.2, surprise 0.18, disgust 0.16, sadness 0.07, fear 0.05, valence -0.28
      any: [fake, "false", falsely, hoax, bogus, phony, forgery, counterfeit, propaganda, plagiarism, dupe, tamper,
        collusion]
    - value: anger 0.24, disgust 0.14, fear 0.12, sadness 0.1, surprise 0.08, valence -0.34
      any: [illegal, illegally, unlawful, illicit, violate, violation, breach, smuggle, smuggler, smuggling, piracy,
        negligence, wrongdoing, unconstitutional, evasion]
    - value: fear 0.24, anger 0.18, surprise 0.18, disgust 0.07, sadness 0.06, valence -0.3
      any: [hack, hacker, spy, spying, espionage, wiretap, surveillance, malware, spyware, phishing, snoop, eavesdrop]
    - value: disgust 0.2, sadness 0.2, fear 0.18, anger 0.14, surprise 0.08, valence -0.38
      any: [cocaine, heroin, meth, fentanyl, opioid, narcotic, opium, addict, addiction, drunk, drunken, binge,
        alcoholism]
    - value: fear 0.12, sadness 0.1, disgust 0.1, surprise 0.08, anger 0.07, valence -0.16
      any: [drug, marijuana, cannabis, alcohol, smoking, smoker, tobacco, cigarette, steroid, vaping, gambling, rehab,
        pirate]
    - value: anger 0.12, disgust 0.1, surprise 0.08, valence -0.16
      any: [bias, biased, scheme, loophole, spam, troll, meddle, meddling, interference, obstruction, lobbyist]
  news-law:
    doc: Police, courts and punishment.
    entries:
    - value: anger 0.18, sadness 0.16, fear 0.15, surprise 0.14, disgust 0.1, joy 0.07, valence -0.24
      any: [arrest, detain, nab, bust, custody, capture, handcuff, apprehend, seize]
    - value: anger 0.22, sadness 0.18, disgust 0.16, fear 0.12, surprise 0.12, valence -0.32
      any: [charged, charges, indict, indictment, convict, conviction, guilty, plead guilty, guilty plea, prosecute,
        sentence]
    - value: sadness 0.26, anger 0.17, fear 0.17, disgust 0.1, surprise 0.1, valence -0.36
      any: [jail, prison, imprison, inmate, prisoner, detainee, detention, behind bars, life sentence]
    - value: anger 0.25, disgust 0.15, surprise 0.14, sadness 0.1, fear 0.07, valence -0.3
      any: [accuse, accusation, accuser, allegation, allege, alleged, allegedly, blame, implicate, impeach,
        impeachment]
    - value: anger 0.22, surprise 0.14, sadness 0.1, disgust 0.08, fear 0.05, valence -0.24
      verb: [sue, fine]
      any: [sues, sued, suing, lawsuit, litigation, fined, penalty, subpoena, punish, punishment, libel, defamation]
    - value: fear 0.18, anger 0.12, surprise 0.1, sadness 0.09, disgust 0.06, valence -0.22
      any: [suspect, suspected, suspicious, fugitive, manhunt, warrant, extradite, extradition, interrogation]
    - value: surprise 0.12, fear 0.1, anger 0.1, sadness 0.06, disgust 0.05, valence -0.14
      any: [probe, investigate, investigation, inquiry, investigator, inquest, scrutiny, audit]
      verb: [quiz, grill]
    - value: fear 0.08, anger 0.07, sadness 0.07, surprise 0.06, disgust 0.03, valence -0.1
      any: [trial, court, prosecutor, jury, verdict, testify, testimony, witness, plead, plea, bail, parole, charge,
        tribunal]
      noun: [hearing]
    - value: fear 0.12, anger 0.07, sadness 0.07, surprise 0.06, disgust 0.03, valence -0.12
      any: [police, cop, sheriff, officer, detective, hunt]
    - value: surprise 0.05, anger 0.04, valence -0.03
      any: [judge, lawyer, attorney, ruling, appeal, case, lawmaker, legislation]
    - value: surprise 0.24, joy 0.2, anger 0.08, valence 0.14
      any: [acquit, acquittal, exonerate, pardon, not guilty, cleared, innocent, amnesty, reprieve, overturn]
    - value: sadness 0.34, anger 0.24, fear 0.2, disgust 0.1, surprise 0.08, valence -0.42
      any: [deport, deportation, expel, evict, eviction, exile, banish]
  news-disaster:
    doc: Natural disasters and foul weather.
    is: [disaster, misfortune]
    entries:
    - value: fear 0.58, sadness 0.52, surprise 0.22, anger 0.04, valence -0.68
      any: [earthquake, quake, tsunami, hurricane, tornado, typhoon, cyclone, twister, landslide, mudslide, avalanche]
    - value: sadness 0.56, fear 0.5, surprise 0.16, anger 0.1, disgust 0.05, valence -0.72
      any: [disaster, catastrophe, catastrophic, calamity, devastate, devastating, devastation, disastrous, ravage]
    - value: fear 0.46, sadness 0.42, surprise 0.14, anger 0.05, valence -0.58
      any: [flood, flooding, wildfire, bushfire, blaze, inferno, ablaze, fire, engulf, deluge]
    - value: fear 0.38, sadness 0.22, surprise 0.14, valence -0.42
      any: [storm, blizzard, snowstorm, aftershock, tremor, eruption, volcano, erupt, heatwave, heat wave, lightning,
        sinkhole, gale, thunderstorm]
    - value: sadness 0.42, fear 0.34, anger 0.08, surprise 0.05, valence -0.55
      any: [drought, famine, starvation, starve, malnutrition]
    - value: fear 0.4, sadness 0.26, surprise 0.14, valence -0.45
      any: [evacuate, evacuation, evacuee, emergency, flee, stranded, trapped]
      verb: [strand]
    - value: fear 0.12, sadness 0.09, surprise 0.07, valence -0.14
      any: [rain, snow, wind, freeze, freezing, icy, cold, fog, heat, monsoon, smoke, ash, weather, frigid, chill]
  news-accident:
    doc: Accidents, damage and injury.
    is: [misfortune]
    entries:
    - value: sadness 0.54, fear 0.44, surprise 0.2, anger 0.08, valence -0.66
      is: [disaster]
      any: [crash, plane crash, car crash, collision, collide, derail, derailment, capsize, wreck, shipwreck, pileup,
        stampede, accident, hit-and-run]
    - value: fear 0.52, sadness 0.38, surprise 0.26, anger 0.14, valence -0.6
      is: [disaster]
      any: [explosion, explode, blow up, detonate]
    - value: sadness 0.48, fear 0.34, anger 0.16, surprise 0.1, disgust 0.06, valence -0.58
      is: [victim]
      any: [injure, injured, injury, wound, wounded, hurt, maim, hospitalize, hospitalise, critical condition, coma,
        amputate]
    - value: sadness 0.42, fear 0.34, anger 0.2, surprise 0.12, disgust 0.07, valence -0.56
      is: [harm]
      any: [destroy, destruction, wipe out, ruin, raze, demolish, burn, shatter]
      verb: [torch, cripple]
    - value: sadness 0.34, fear 0.32, surprise 0.2, anger 0.06, valence -0.48
      any: [collapse, wreckage, rubble, havoc]
      verb: [sink]
    - value: sadness 0.25, fear 0.2, anger 0.12, surprise 0.08, valence -0.36
      is: [harm]
      any: [damage, harm, batter, lash, disrupt, disruption, crush, paralyze, paralyse, bite, choke, trap]
      verb: [mar]
    - value: sadness 0.45, fear 0.42, surprise 0.15, anger 0.06, valence -0.54
      any: [missing, disappear, disappearance, go missing]
    - value: fear 0.14, sadness 0.12, surprise 0.1, anger 0.08, valence -0.18
      any: [hit, shake, rattle, smash, slash, incident, debris, jolt, punch]
      verb: [rock, rip]
    - value: anger 0.18, fear 0.14, sadness 0.12, surprise 0.12, valence -0.3
      any: [outage, blackout, glitch, malfunction, defect, faulty, recall, flaw, error, mishap, bug, gridlock]
  news-health:
    doc: Disease and medicine.
    is: [illness]
    entries:
    - value: fear 0.5, sadness 0.32, disgust 0.16, surprise 0.12, valence -0.56
      is: [danger]
      any: [outbreak, epidemic, pandemic, plague, bird flu, swine flu, ebola, cholera, sars, superbug, mad cow,
        coronavirus, covid]
    - value: sadness 0.44, fear 0.42, surprise 0.06, disgust 0.05, valence -0.52
      any: [cancer, tumor, tumour, leukemia, heart attack, stroke, hiv, alzheimer, "alzheimer's", dementia,
        heart disease, terminally ill]
      noun: [aids]
    - value: fear 0.36, sadness 0.28, disgust 0.14, surprise 0.07, valence -0.44
      any: [disease, virus, infection, infect, flu, measles, malaria, tuberculosis, polio, meningitis, hepatitis,
        dengue, rabies, pneumonia, fever, contagious, quarantine]
    - value: fear 0.4, disgust 0.34, sadness 0.24, anger 0.2, surprise 0.14, valence -0.56
      is: [danger]
      any: [poison, poisoning, toxic, toxin, contaminate, contamination, tainted, salmonella, e. coli, radiation,
        radioactive, asbestos, sicken]
    - value: sadness 0.34, fear 0.2, surprise 0.05, valence -0.4
      any: [ill, illness, sick, ailing, pain, painful, depression, disorder, miscarriage, diabetes, asthma, diagnose,
        diagnosis, infertility, anorexia]
    - value: sadness 0.2, fear 0.16, disgust 0.06, surprise 0.06, valence -0.26
      any: [obesity, obese, overweight]
    - value: disgust 0.2, fear 0.18, sadness 0.08, surprise 0.06, valence -0.26
      any: [bacteria, germ, parasite]
    - value: sadness 0.15, fear 0.14, surprise 0.06, valence -0.15
      any: [hospital, surgery, ambulance, symptom, blood, stress, allergy, cholesterol, insomnia, side effect]
      noun: [patient]
    - value: joy 0.45, surprise 0.28, valence 0.52
      is: [achievement]
      any: [cure, heal, remission, cancer-free, eradicate]
    - value: joy 0.18, surprise 0.12, fear 0.07, sadness 0.04, valence 0.18
      any: [vaccine, treatment, therapy, transplant, remedy, prevent, prevention, stem cell]
    - value: joy 0.08, surprise 0.05, fear 0.04, valence 0.1
      any: [health, doctor, medical, medicine, nurse, diet, exercise, fitness, vitamin, pill, sleep]
  news-threat:
    doc: Threats, warnings and fear.
    is: [danger]
    entries:
    - value: fear 0.45, anger 0.22, sadness 0.14, surprise 0.08, disgust 0.06, valence -0.46
      any: [threat, threaten, menace, ultimatum, retaliate, retaliation, revenge]
    - value: fear 0.55, sadness 0.18, surprise 0.1, anger 0.06, valence -0.48
      any: [fear, afraid, scare, scary, panic, frighten, terrify, terrifying, dread, fearful, chilling]
    - value: fear 0.52, sadness 0.36, disgust 0.26, surprise 0.2, anger 0.16, valence -0.66
      any: [horror, horrific, horrifying, nightmare, gruesome, grisly, harrowing]
    - value: fear 0.42, sadness 0.15, surprise 0.09, anger 0.07, valence -0.42
      any: [danger, dangerous, peril, hazard, hazardous, unsafe, endanger, jeopardy, alarm, alarming, dire, doom,
        doomsday, apocalypse]
    - value: fear 0.32, sadness 0.1, surprise 0.1, anger 0.08, valence -0.3
      any: [warn, warning, alert, risk, risky, beware, loom, brace, brink, ominous, vulnerable]
    - value: fear 0.36, sadness 0.3, anger 0.14, surprise 0.08, valence -0.48
      any: [crisis, turmoil, chaos, meltdown, mayhem]
    - value: fear 0.28, sadness 0.16, anger 0.07, surprise 0.05, valence -0.32
      any: [worry, concern, anxiety, anxious, nervous, jitters, uneasy, unease, haunt, spook, uncertainty, unstable,
        instability]
    - value: fear 0.26, anger 0.2, sadness 0.1, surprise 0.06, valence -0.34
      any: [tension, tense, escalate, escalation, hostile, provoke, provocation, flare, intensify]
    - value: fear 0.14, sadness 0.08, surprise 0.06, valence -0.15
      any: [caution, doubt, uncertain, wary, pressure, urgent, severe, serious, extreme, spread, critical, volatile,
        radical]
      verb: [face]
    - value: fear 0.22, surprise 0.16, sadness 0.06, valence -0.16
      any: [shark, snake, crocodile, alligator, spider, ghost, monster, vampire, zombie, beast, asteroid, hell]
  news-quarrel:
    doc: Anger, criticism and dispute.
    entries:
    - value: anger 0.52, disgust 0.2, sadness 0.14, surprise 0.12, fear 0.12, valence -0.5
      any: [anger, angry, outrage, fury, furious, rage, enrage, infuriate, ire, wrath, uproar, outcry, furor, furore,
        fume]
    - value: anger 0.32, disgust 0.15, surprise 0.1, sadness 0.08, fear 0.04, valence -0.32
      any: [slam, condemn, denounce, lash out, hit out, rebuke, decry, assail, bash, berate, rant, tirade, scold,
        lambaste]
      verb: [blast]
    - value: anger 0.22, disgust 0.09, surprise 0.08, sadness 0.08, valence -0.24
      any: [criticize, criticise, criticism, critic, complain, complaint, backlash, under fire, flak, irk, chide,
        fault, frustrate, frustration, disapprove]
    - value: anger 0.32, disgust 0.24, sadness 0.14, surprise 0.12, valence -0.4
      any: [insult, mock, ridicule, taunt, offend, snub, humiliate, humiliation, boo, heckle, scorn]
      adj: [offensive]
    - value: anger 0.25, sadness 0.1, fear 0.08, surprise 0.08, disgust 0.06, valence -0.28
      any: [row, feud, dispute, spat, quarrel, rift, squabble, wrangle, spar, argue, controversy, controversial,
        showdown, confront, divide, infighting, war of words]
    - value: anger 0.32, fear 0.16, sadness 0.14, surprise 0.07, disgust 0.06, valence -0.3
      any: [protest, protester, protestor, boycott, walkout, demonstrator, picket, on strike, dissent]
    - value: anger 0.42, fear 0.42, sadness 0.28, disgust 0.14, surprise 0.1, valence -0.58
      is: [aggression]
      any: [riot, rioter, rioting, unrest, brawl]
    - value: anger 0.2, sadness 0.12, surprise 0.12, disgust 0.06, fear 0.05, valence -0.24
      any: [ban, block, veto, reject, refuse, prohibit, censor, censorship, outlaw, revoke, restrict, restriction,
        rebuff, blacklist]
      verb: [bar]
    - value: anger 0.15, surprise 0.1, sadness 0.07, disgust 0.06, valence -0.17
      any: [deny, denial, dismiss, oppose, defy, defiant, ignore, resist, dodge, downplay, disagree, hit back]
    - value: anger 0.22, fear 0.22, sadness 0.12, surprise 0.06, disgust 0.06, valence -0.3
      any: [sanction, crackdown, crack down, embargo, trade war, purge, regime]
    - value: anger 0.11, surprise 0.06, fear 0.06, valence -0.09
      any: [demand, insist, challenge, defend, opposition, rival, opponent, impose, curb, limit]
      verb: [force]
    - value: surprise 0.06, fear 0.05, anger 0.05, joy 0.04, valence 0
      any: [urge, call for, push, seek, debate, question, claim, lobby, petition]
      verb: [press]
    - value: joy 0.1, surprise 0.08, anger 0.07, fear 0.06, valence 0.05
      any: [vow, pledge, promise]
    - value: disgust 0.48, anger 0.26, surprise 0.16, sadness 0.12, valence -0.52
      any: [disgust, disgusting, vile, filthy, sickening, gross, repulsive, vomit, feces, sewage, stench, maggot,
        appalling, despicable, cannibal]
    - value: disgust 0.25, anger 0.12, surprise 0.1, sadness 0.08, fear 0.06, valence -0.28
      any: [dirty, nasty, ugly, garbage, trash, waste, rat, cockroach, urine, rotten, stink, smell, toilet, mold,
        infestation]
    - value: anger 0.26, disgust 0.22, surprise 0.14, sadness 0.08, valence -0.36
      any: [stupid, ridiculous, idiot, absurd, dumb, outrageous, unfair, unacceptable, reckless, irresponsible,
        incompetent, insane]
  news-setback:
    doc: Loss, failure and decline.
    is: [misfortune]
    entries:
    - value: sadness 0.36, anger 0.12, surprise 0.1, fear 0.08, valence -0.4
      any: [lose, loss, lost, defeat, fail, failure, setback, flop, disappoint, disappointing, disappointment, loser,
        crash out, relegation]
    - value: sadness 0.56, fear 0.1, anger 0.08, valence -0.54
      any: [sad, sadness, sorrow, despair, misery, anguish, agony, tears, weep, cry, tearful, hopeless, lonely,
        loneliness, desperate, lament]
    - value: sadness 0.32, fear 0.2, anger 0.09, valence -0.4
      any: [woe, trouble, troubled, struggle, gloom, gloomy, bleak, grim, hardship, embattled, beleaguered, worsen,
        deteriorate]
      verb: [reel]
    - value: sadness 0.28, fear 0.2, anger 0.18, disgust 0.12, surprise 0.12, valence -0.44
      any: [worst, worse, terrible, awful, horrible, bad, harsh]
    - value: sadness 0.16, anger 0.12, fear 0.1, surprise 0.05, valence -0.24
      any: [problem, wrong, weak, weaken, lack, blow, burden, broken, mess, negative, undermine, snag, hurdle, tough,
        difficult, miss]
    - value: surprise 0.24, sadness 0.2, anger 0.08, fear 0.05, valence -0.2
      any: [quit, resign, resignation, step down, oust, ouster, fired, suspend, suspension, disqualify, expulsion]
      verb: [sack, fire]
    - value: sadness 0.2, anger 0.13, surprise 0.13, valence -0.24
      any: [cancel, scrap, axe, halt, shut, shut down, shutdown, closure, abandon, pull out, drop out, call off,
        eliminate, dump, ditch]
    - value: anger 0.13, sadness 0.12, surprise 0.06, fear 0.04, valence -0.18
      any: [delay, postpone, stall, deadlock, stalemate, impasse, stuck, withdraw, sideline, falter, stumble]
    - value: sadness 0.32, surprise 0.18, anger 0.07, valence -0.3
      any: [divorce, split, breakup, break up, estranged]
      verb: [separate]
    - value: surprise 0.2, anger 0.14, sadness 0.14, disgust 0.12, valence -0.26
      any: [blunder, gaffe, mistake, botch, embarrass, embarrassing, embarrassment, fiasco, debacle, backfire, shame]
    - value: sadness 0.18, surprise 0.16, joy 0.07, anger 0.06, valence -0.04
      any: [apologize, apologise, apology, sorry, regret, concede]
    - value: sadness 0.11, surprise 0.09, valence -0.07
      any: [retire, retirement, leave, end, exit, depart, fade, surrender, retreat]
    - value: sadness 0.48, anger 0.18, fear 0.16, disgust 0.08, valence -0.54
      any: [poverty, homeless, homelessness, hunger, hungry, destitute, slum, impoverished, displaced, displace]
    - value: sadness 0.26, anger 0.08, fear 0.08, valence -0.28
      any: [poor, needy, inequality, beg, shelter, asylum, alone]
    - value: sadness 0.2, anger 0.12, fear 0.08, disgust 0.06, valence -0.2
      any: [abortion]
  news-bad-economy:
    doc: Falling markets and rising costs.
    is: [misfortune]
    entries:
    - value: fear 0.34, sadness 0.32, anger 0.14, surprise 0.1, valence -0.5
      any: [recession, bankrupt, bankruptcy, foreclosure, downturn, credit crunch, insolvent]
    - value: sadness 0.4, anger 0.24, fear 0.24, surprise 0.08, valence -0.52
      any: [layoff, lay off, job cut, cut * job, job loss, unemployment, jobless, unemployed, redundancy]
    - value: sadness 0.24, fear 0.24, surprise 0.2, anger 0.06, valence -0.36
      any: [plunge, plummet, tumble, slump, dive, nosedive, sell-off, selloff, crumble]
      verb: [tank]
    - value: sadness 0.16, fear 0.12, surprise 0.08, anger 0.05, valence -0.22
      any: [fall, drop, decline, slide, slip, dip, shrink, slow, slowdown, sag, downgrade, low, dwindle, sluggish]
    - value: fear 0.2, sadness 0.2, anger 0.15, valence -0.34
      any: [debt, deficit, inflation, shortage, shortfall, austerity, default, squeeze, crunch]
    - value: anger 0.22, sadness 0.14, fear 0.12, surprise 0.09, valence -0.28
      any: [hike, tax hike, price hike, costly, expensive, overcharge, price rise]
    - value: anger 0.11, sadness 0.09, fear 0.07, valence -0.14
      any: [tax, tariff, fee, cost, cut, bailout, spending]
  news-environment:
    doc: Harm to the natural world.
    is: [danger]
    entries:
    - value: disgust 0.32, sadness 0.3, fear 0.28, anger 0.26, surprise 0.06, valence -0.52
      any: [pollution, pollute, polluter, smog, oil spill, spill, deforestation, whaling]
    - value: fear 0.34, sadness 0.26, anger 0.13, surprise 0.08, disgust 0.07, valence -0.38
      any: [global warming, warming, climate change, climate crisis, melt, melting]
    - value: sadness 0.44, fear 0.26, anger 0.14, surprise 0.1, valence -0.48
      any: [extinct, extinction, endangered, cull]
    - value: fear 0.12, sadness 0.08, anger 0.06, disgust 0.05, valence -0.12
      any: [climate, emission, greenhouse, carbon, pesticide, chemical, ozone, coal]
    - value: joy 0.14, surprise 0.07, valence 0.2
      any: [solar, renewable, recycle, recycling, conservation, eco-friendly, clean, green, wildlife, nature, organic,
        hybrid, preserve]
  news-victory:
    doc: Winning and honours.
    is: [achievement]
    entries:
    - value: joy 0.52, surprise 0.16, valence 0.56
      any: [win, winner, victory, triumph, victorious, champion, champ, gold medal, clinch]
      verb: [crown]
    - value: joy 0.48, surprise 0.14, valence 0.56
      any: [award, prize, honor, honour, medal, trophy, accolade, laureate, ovation, hall of fame, success,
        successful, succeed, achievement]
    - value: joy 0.24, surprise 0.14, sadness 0.06, anger 0.04, valence 0.22
      any: [beat, rout, outlast, overcome, conquer, prevail, thrash, sweep, overtake, surpass]
      verb: [defeat, top, edge]
    - value: joy 0.4, surprise 0.34, valence 0.46
      any: [comeback, world record, break * record, set * record, record-breaking, feat, milestone, unbeaten,
        undefeated, hat trick, jackpot, lottery, windfall]
    - value: joy 0.24, surprise 0.1, valence 0.28
      any: [title, gold, championship, qualify, advance, nominate, nomination, nominee, elect, re-elect, earn,
        achieve, reward, graduate, scholarship, glory]
    - value: joy 0.13, surprise 0.07, valence 0.16
      any: [lead, score, goal, cup, final, finals, semifinal, playoff, tournament, reach, secure, contender, favorite,
        favourite, shortlist]
    - value: joy 0.08, surprise 0.04, valence 0.1
      any: [game, match, team, play, player, sport, football, soccer, baseball, basketball, tennis, golf, cricket,
        rugby, hockey, marathon, league, season, athlete, coach, stadium, ski, swim, surf]
      verb: [race]
  news-good:
    doc: Good news.
    entries:
    - value: joy 0.66, surprise 0.1, valence 0.72
      any: [happy, happiness, joy, joyful, delight, rejoice, jubilant, celebrate, celebration, thrilled, elated,
        overjoyed, heartwarming, good news]
    - value: joy 0.5, surprise 0.08, valence 0.58
      any: [love, smile, laugh, laughter, cheer, fun, enjoy, proud, pleasure, hug, bliss, thrill, excited, exciting,
        adorable, grateful, wonderful]
    - value: joy 0.34, surprise 0.1, valence 0.42
      any: [hail, praise, laud, applaud, welcome, salute, congratulate, thank, thanks, acclaim, embrace, inspire,
        inspiring, inspiration, pleased]
    - value: joy 0.36, surprise 0.08, sadness 0.05, valence 0.42
      any: [hope, hopeful, optimism, optimistic, upbeat, promising, dream, relief, confident, confidence, encouraging]
    - value: joy 0.35, surprise 0.12, valence 0.45
      any: [best, great, greatest, perfect, beautiful, brilliant, excellent, lucky, luck, paradise, shine, dazzle,
        gorgeous, fantastic, masterpiece, golden]
    - value: joy 0.24, surprise 0.06, valence 0.32
      any: [good, better, nice, positive, healthy, sweet, beauty, bright, cute, charm, friendly, friend, friendship,
        popular, smart, talent, comfort, sunny, sunshine, kindness, generous]
    - value: joy 0.44, surprise 0.24, fear 0.12, sadness 0.1, valence 0.44
      is: [kindness]
      any: [rescue, rescuer, save * life, lifesaving, hero, heroic, heroism, freed, liberate]
    - value: joy 0.5, surprise 0.4, fear 0.08, sadness 0.06, valence 0.54
      is: [achievement]
      any: [found alive, found safe, miracle, miraculous, unharmed, unhurt, reunite, reunion, reunited]
    - value: joy 0.28, surprise 0.26, fear 0.16, sadness 0.14, valence 0.18
      any: [survive, survivor, alive, survival, avert, foil, thwart]
      verb: [spare]
    - value: surprise 0.24, fear 0.2, joy 0.1, sadness 0.05, valence -0.06
      any: [escape, near miss, close call]
    - value: joy 0.3, surprise 0.1, valence 0.36
      is: [kindness]
      any: [save, help, donate, donation, charity, volunteer, gift, generosity, fundraiser, philanthropist, adopt,
        brave, courage]
    - value: joy 0.18, surprise 0.06, sadness 0.06, valence 0.22
      is: [kindness]
      any: [aid, support, protect, assist, grant, donor, humanitarian, care, compensation, compensate, funding]
    - value: joy 0.26, surprise 0.08, valence 0.32
      any: [free, freedom, safe, safer, liberty, independence, equality, restore, rebuild, revive, revival, reopen,
        solve, solution]
    - value: joy 0.42, surprise 0.16, valence 0.48
      any: [peace, peaceful, peace deal, truce, ceasefire, cease-fire, reconcile, reconciliation, harmony, disarm]
    - value: joy 0.2, surprise 0.11, valence 0.24
      any: [deal, agree, agreement, pact, accord, treaty, approve, approval, resolve, unite, unity, cooperation,
        cooperate, endorse, accept, settle, settlement, legalize, legalise]
    - value: joy 0.09, surprise 0.06, valence 0.1
      any: [talks, summit, meet, visit, negotiate, negotiation, sign, join, partner, partnership, alliance, ally,
        ties, allow, resume, reform, compromise, offer, fix, ease, renew, democracy, justice, safety, release]
      verb: [back]
    - value: joy 0.05, surprise 0.05, valence 0.05
      any: [plan, propose, proposal, aim, bid, consider, mull, prepare, ready, start, begin, build, project, appoint,
        pick, choose, host, invite, future, change]
      verb: [eye]
  news-good-economy:
    doc: Growth and gain.
    is: [achievement]
    entries:
    - value: joy 0.28, surprise 0.2, valence 0.32
      any: [soar, boom, booming, thrive, flourish, prosper, prosperity, rebound, bonanza, record high, all-time high]
    - value: joy 0.26, surprise 0.09, valence 0.32
      any: [boost, gain, profit, growth, improve, improvement, recover, recovery, benefit, bonus, progress, upgrade,
        strengthen, opportunity, pay rise, pay raise, tax cut]
    - value: surprise 0.18, joy 0.12, fear 0.08, valence 0.06
      any: [surge, jump, leap, double, triple, skyrocket, spike]
    - value: joy 0.11, surprise 0.08, valence 0.11
      any: [rise, grow, climb, expand, expansion, increase, raise, lift, rally, strong, invest, investment, hire,
        earnings, cheap, cheaper, discount, bargain, affordable, savings]
    - value: surprise 0.16, joy 0.12, valence 0.12
      any: [million, billion, trillion, millionaire, billionaire, fortune, rich, richest, wealth, luxury, auction,
        fetch]
    - value: surprise 0.08, joy 0.05, valence 0.05
      any: [buy, sell, sale, merger, merge, takeover, acquire, acquisition, buyout, cash, money, startup]
  news-discovery:
    doc: Findings and new things.
    is: [novelty]
    entries:
    - value: joy 0.48, surprise 0.44, valence 0.56
      is: [achievement]
      any: [breakthrough, groundbreaking, revolutionize, revolutionise]
    - value: surprise 0.42, joy 0.28, valence 0.32
      any: [discover, discovery, unearth, invent, invention, new species, treasure, rediscover, decode, decipher]
    - value: surprise 0.34, joy 0.06, fear 0.04, valence 0.02
      any: [reveal, uncover, revelation, disclose, emerge, shed light, turn out, resurface]
    - value: surprise 0.3, anger 0.12, disgust 0.1, fear 0.07, sadness 0.05, valence -0.14
      any: [expose, leak, admit, confess, confession, caught, whistleblower, unmask]
    - value: surprise 0.22, joy 0.1, valence 0.1
      any: [find, finding, identify, detect, clue, solved]
      verb: [spot]
    - value: surprise 0.24, joy 0.22, valence 0.28
      any: [unveil, debut, innovation, innovative, pioneer, revolutionary, premiere, futuristic]
    - value: joy 0.14, surprise 0.13, valence 0.17
      any: [launch, introduce, create, develop, roll out, design, showcase, return, transform, makeover, revamp]
      verb: [open]
    - value: surprise 0.14, joy 0.09, valence 0.11
      any: [new, fresh, latest, novel, next-generation, special, idea]
    - value: surprise 0.17, joy 0.07, valence 0.07
      any: [study, scientist, research, researcher, science, experiment, evidence, proof, prove, theory, gene,
        genetic, dna, brain, evolution]
    - value: surprise 0.15, fear 0.07, valence -0.03
      any: [link, linked, suggest, predict, hint, confirm]
    - value: surprise 0.07, valence 0
      any: [announce, announcement, declare, survey, poll, test, explain, forecast, decide, decision, switch, shift,
        replace]
    - value: surprise 0.24, joy 0.18, valence 0.22
      any: [space, spacecraft, astronaut, astronomer, planet, moon, galaxy, comet, telescope, shuttle, spacewalk,
        orbit, rover, eclipse, universe, meteor, black hole, lunar, explore, explorer, expedition]
    - value: surprise 0.3, joy 0.14, valence 0.16
      any: [ancient, fossil, dinosaur, archaeologist, prehistoric, mummy, tomb, relic, artifact, pyramid, mammoth,
        robot, robotic]
    - value: surprise 0.34, fear 0.12, disgust 0.08, joy 0.06, valence -0.02
      any: [clone, cloning, mutant, implant, artificial]
    - value: joy 0.1, surprise 0.09, valence 0.14
      any: [technology, tech, gadget, device, digital, wireless, virtual, smartphone, app, software, console,
        video game, laptop, chip, electric, satellite, laser, high-tech, 3d]
    - value: joy 0.04, surprise 0.04, valence 0.06
      any: [internet, web, online, website, computer, phone, mobile, video, blog, download, car, tv, television,
        radio]
  news-surprise:
    doc: The odd, the sudden and the extreme.
    is: [novelty]
    entries:
    - value: surprise 0.62, joy 0.14, valence 0.1
      any: [surprise, surprising, surprised, surprisingly, unexpected, unexpectedly, astonish, astonishing, astound]
    - value: surprise 0.56, fear 0.16, sadness 0.16, anger 0.1, disgust 0.1, valence -0.24
      any: [shock, shocking, shocked, shocker, bombshell, startle, startling, staggering]
    - value: surprise 0.48, joy 0.16, valence 0.12
      any: [stun, stunning, unbelievable, jaw-dropping]
    - value: surprise 0.46, joy 0.42, valence 0.5
      any: [amazing, amaze, incredible, spectacular, remarkable, extraordinary, wonder, marvel, breathtaking, wow,
        magic, magical, sensation]
    - value: surprise 0.48, disgust 0.08, fear 0.07, joy 0.07, valence -0.03
      any: [bizarre, strange, weird, odd, unusual, freak, peculiar, baffle, oddity, unlikely, quirky, wacky,
        eccentric]
    - value: surprise 0.4, fear 0.16, valence -0.05
      any: [mystery, mysterious, unexplained, ufo, alien, puzzle, riddle, enigma, vanish]
    - value: surprise 0.32, fear 0.08, joy 0.04, valence -0.02
      any: [secret, secretly, hidden, unknown, undercover, myth, rumor, rumour, truth, disguise]
    - value: surprise 0.34, joy 0.18, valence 0.2
      any: [first-ever, first time, rare, unique, historic, unprecedented, make history, oldest, youngest, tallest,
        smallest, fastest, longest]
    - value: surprise 0.22, joy 0.15, valence 0.16
      any: [first, record, landmark, biggest, largest, highest, giant, tiny, finally, at last, epic, ultimate]
    - value: surprise 0.3, fear 0.05, valence -0.03
      any: [sudden, suddenly, twist, u-turn, reversal, reverse, accidentally, abrupt, abruptly, dramatic, last-minute,
        irony, coincidence]
    - value: surprise 0.26, sadness 0.16, anger 0.14, valence -0.18
      any: [upset]
    - value: surprise 0.13, fear 0.04, valence 0
      any: [huge, massive, mega, enormous, wild, crazy, mad, bold, hide, despite, actually, trick, viral, drama,
        revolution]
    - value: surprise 0.26, joy 0.16, valence 0.12
      any: [stunt, prank, daredevil, lookalike, spoof, parody, hilarious, funny, joke]
  news-lifestyle:
    doc: Culture, family, food and leisure.
    is: [pleasure]
    entries:
    - value: joy 0.54, surprise 0.14, valence 0.6
      any: [wedding, wed, marry, newlywed, honeymoon, bride, engaged, engagement, romance, romantic, valentine,
        give birth, newborn]
    - value: joy 0.42, surprise 0.08, valence 0.5
      any: [festival, festive, carnival, parade, birthday, holiday, vacation, firework, gala, feast, christmas,
        thanksgiving, jubilee, new year]
    - value: joy 0.26, surprise 0.12, valence 0.3
      any: [baby, birth, born, twins, kiss, puppy, kitten, panda, cub, toy, anniversary]
    - value: surprise 0.16, joy 0.14, valence 0.14
      any: [pregnant, pregnancy, marriage, dating, sexy, couple]
    - value: joy 0.22, surprise 0.07, valence 0.28
      any: [music, concert, song, sing, dance, dancing, comedy, musical, chocolate, ice cream, cake, delicious, tasty,
        adventure, beach, flower, blossom, humor, humour, playful, entertain]
    - value: joy 0.16, surprise 0.12, valence 0.19
      any: [star, superstar, celebrity, idol, legend, legendary, icon, iconic, famous, fame, blockbuster, box office,
        glamour, diva, princess, superhero, genius]
    - value: joy 0.12, surprise 0.06, valence 0.16
      any: [film, movie, album, singer, band, musician, actor, actress, artist, art, comedian, tour, fan, opera,
        ballet, jazz, theater, theatre, museum, exhibit, exhibition, gallery, painting, poet, poetry, sequel, cartoon,
        comic, fashion, style, classic]
    - value: joy 0.12, surprise 0.04, valence 0.17
      any: [food, recipe, chef, cook, cooking, wine, beer, coffee, tea, pizza, restaurant, dinner, dining, cuisine,
        taste, flavor, flavour, candy, cookie, fruit, travel, tourism, resort, cruise, garden, summer, spring, relax,
        spa, picnic]
    - value: joy 0.11, surprise 0.11, valence 0.12
      any: [dog, cat, pet, zoo, dolphin, whale, elephant, penguin, monkey, chimp, gorilla, horse, turtle, animal]
    - value: joy 0.06, surprise 0.03, valence 0.09
      any: [book, author, writer, culture, photo, picture, story, shopping, weekend, trip, journey, hotel, park,
        island, tourist, home, family, life, learn, education, tips, guide, royal, easy, simple, cool]
