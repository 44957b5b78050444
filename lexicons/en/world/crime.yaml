# Violence and crime.
classes:
  killing:
    doc: Taking a life.
    is: [wrongdoing, harm, aggression]
    entries:
    - value: fear 0.45, sadness 0.4, anger 0.4, disgust 0.35, surprise 0.08, valence -0.8
      any: [murder, homicide, manslaughter, assassinate, assassination, slaying, gun down, shoot dead, shoot and kill,
        contract killing]
    - value: fear 0.29, sadness 0.28, anger 0.27, disgust 0.14, surprise 0.08, valence -0.62
      any: [kill, killing]
    - value: fear 0.48, disgust 0.48, sadness 0.4, anger 0.38, surprise 0.12, valence -0.88
      any: [beheading, decapitate, decapitation, dismember, mutilate, mutilation, lynch, lynching, burn alive,
        bury alive, infanticide, beat * to death, stab * to death]
    - value: fear 0.5, sadness 0.48, anger 0.4, disgust 0.25, surprise 0.15, valence -0.85
      any: [mass shooting, school shooting, shooting spree, drive-by shooting, murder-suicide, honour killing,
        honor killing]
    - value: fear 0.45, anger 0.35, disgust 0.32, sadness 0.18, valence -0.75
      any: [murderer, murderess, murderous, homicidal, serial killer, gunman, hitman, bloodthirsty, mass murderer]
      noun: [hit man]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      any: [assassin, shooter, killer]
    - value: fear 0.3, anger 0.18, disgust 0.14, sadness 0.12, valence -0.45
      any: [henchman]
    - value: fear 0.42, sadness 0.42, anger 0.4, disgust 0.35, valence -0.8
      any: [attempted murder, cold-blooded murder, in cold blood, patricide, matricide, fratricide, regicide, femicide,
        human sacrifice, burn at the stake, summary execution, hack * to death, torture * to death]
    - value: disgust 0.62, fear 0.4, surprise 0.15, anger 0.15, valence -0.78
      any: [cannibalism, severed head, grave robber, body snatcher]
  public-violence:
    doc: Attacks on people.
    is: [wrongdoing, aggression]
    entries:
    - value: fear 0.42, anger 0.35, sadness 0.25, disgust 0.2, surprise 0.08, valence -0.72
      is: [harm]
      any: [stab, stabbing, strangulation, bludgeon, maim, maul, assault, brutalise, brutalize, pistol-whip,
        acid attack, slit * throat]
    - value: fear 0.36, anger 0.28, sadness 0.12, surprise 0.08, disgust 0.06, valence -0.55
      is: [harm]
      any: [assail, waylay]
    - value: fear 0.3, anger 0.22, sadness 0.1, surprise 0.1, valence -0.48
      is: [harm]
      any: [attack]
    - value: fear 0.38, anger 0.32, disgust 0.22, sadness 0.2, valence -0.65
      any: [brutality, savagery, barbarity, barbarism, gun violence, gang violence]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      any: [rampage]
    - value: fear 0.29, anger 0.27, disgust 0.2, sadness 0.18, valence -0.6
      any: [violence, violent]
    - value: disgust 0.48, anger 0.45, fear 0.42, sadness 0.4, valence -0.88
      is: [harm]
      any: [torture, torturer, waterboarding, flogging, crucify, impale]
    - value: anger 0.55, disgust 0.55, fear 0.4, sadness 0.4, valence -0.9
      is: [harm]
      any: [rape, rapist, gang rape, sexual assault, sexually assault, sex offender, sex crime, sexual predator]
    - value: disgust 0.65, anger 0.52, sadness 0.25, fear 0.22, valence -0.9
      any: [child porn, bestiality, necrophilia]
    - value: anger 0.3, fear 0.22, disgust 0.1, valence -0.45
      any: [brawl, fistfight, affray, fracas]
      noun: [punch-up]
    - value: anger 0.15, fear 0.11, disgust 0.05, valence -0.23
      any: [melee]
    - value: fear 0.5, anger 0.3, sadness 0.28, disgust 0.15, surprise 0.12, valence -0.75
      any: [kidnap, kidnapping, kidnapper, abduct, abduction, abductor, captor, hold * captive, hold * hostage]
    - value: anger 0.45, disgust 0.45, sadness 0.38, fear 0.25, valence -0.82
      any: [human trafficking, sex trafficking, trafficker, trafficking, forced marriage]
    - value: fear 0.24, anger 0.1, sadness 0.1, valence -0.35
      is: [harm]
      any: [shoot at, get shot]
      noun: [shooting]
    - value: fear 0.4, anger 0.32, sadness 0.2, disgust 0.14, valence -0.66
      any: [knife attack, knife crime, knifing, aggravated assault, assault and battery, grievous bodily harm,
        bodily harm, gang war, turf war, blood feud, chokehold, stranglehold, headbutt, sucker punch]
    - value: fear 0.48, sadness 0.2, surprise 0.2, valence -0.6
      is: [danger]
      any: [shark attack, bear attack, dog attack, man-eating, gored, mauling]
  property-crime:
    doc: Theft and damage.
    is: [wrongdoing]
    entries:
    - value: fear 0.42, anger 0.38, sadness 0.15, surprise 0.12, valence -0.62
      any: [burglary, burgle, burglarize, robbery, mugging, carjacking, carjack, housebreaker]
      verb: [rob]
    - value: anger 0.38, disgust 0.15, sadness 0.12, fear 0.12, surprise 0.06, valence -0.52
      any: [theft, thief, thievery, larceny, shoplifter, looter, looting, purloin]
    - value: anger 0.4, disgust 0.25, sadness 0.15, fear 0.1, valence -0.58
      is: [harm]
      any: [vandal, vandalism, deface, desecrate, desecration]
    - value: fear 0.35, anger 0.35, sadness 0.2, disgust 0.15, valence -0.65
      is: [harm]
      any: [arson, arsonist, set fire to, set ablaze]
    - value: fear 0.25, anger 0.22, surprise 0.08, valence -0.42
      any: [cyberattack, cyber attack, cybercrime, ransomware, malware, spyware, phishing, identity theft, data breach,
        computer virus]
    - value: fear 0.14, anger 0.14, interest 0.08, surprise 0.06, valence -0.22
      any: [hacker, hacking, hacked, heist, trespassing, smuggle, smuggler, smuggling, contraband, piracy, black market]
    - value: anger 0.32, fear 0.16, disgust 0.14, valence -0.48
      any: [grand theft, petty theft, car theft, purse snatcher, bank robbery, stickup, smash and grab, rustler,
        safecracker, stolen goods, counterfeiter, forger, gunrunning, arms dealer]
    - value: fear 0.42, anger 0.15, surprise 0.08, valence -0.5
      is: [danger]
      any: [forced entry, breaking and entering, escaped convict, armed and dangerous]
  criminals:
    doc: Crime and offenders in general.
    is: [wrongdoing]
    entries:
    - value: anger 0.27, fear 0.22, disgust 0.18, sadness 0.08, valence -0.5
      any: [crime, criminal, felony, felon, offender, perpetrator, culprit, lawless, lawlessness, criminality,
        wrongdoer, foul play, crime wave]
    - value: anger 0.24, disgust 0.14, fear 0.06, valence -0.38
      any: [illegal, illegally, unlawful, unlawfully, illicit, lawbreaker, break the law, misdemeanor, misdemeanour,
        delinquent, delinquency, accomplice]
    - value: fear 0.32, anger 0.22, disgust 0.16, valence -0.5
      any: [thug, hoodlum, hooligan, hooliganism, ruffian, organised crime, organized crime, gang member]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      any: [gangster, mafia, mobster, vigilante]
    - value: fear 0.16, anger 0.08, valence -0.22
      is: [association]
      any: [gang, mob, fugitive, underworld, on the loose, manhunt, crime scene, ransom, getaway car]
      noun: [outlaw]
