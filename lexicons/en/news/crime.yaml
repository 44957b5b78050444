# What the reader of a headline feels at words of crime and the law. The values are model-labelled.
classes:
  news-abuse:
    doc: Sexual crime, cruelty and hatred.
    is: [wrongdoing, harm]
    entries:
    - value: disgust 0.62, anger 0.58, sadness 0.52, fear 0.36, surprise 0.14, valence -0.85
      any: [rape, rapist, gang rape, molest, molestation, pedophile, paedophile, child abuse, child porn,
        child pornography, sex abuse, sexual abuse, sexual assault, sex assault, incest, sex offender, sex trafficking,
        sex crime, sex slave]
    - value: anger 0.45, disgust 0.42, sadness 0.42, fear 0.24, surprise 0.08, valence -0.7
      any: [abuse, abuser, abusive, cruelty, trafficking, trafficker, slavery, slave, mistreat, hate crime, persecution,
        persecute]
    - value: anger 0.45, disgust 0.44, sadness 0.24, fear 0.14, surprise 0.1, valence -0.62
      any: [racist, racism, bigot, bigotry, supremacist, anti-semitic, anti-semitism, antisemitism, homophobic, sexist,
        sexism, misogyny, slur, xenophobia, apartheid, islamophobia]
    - value: anger 0.38, disgust 0.32, sadness 0.22, fear 0.16, surprise 0.08, valence -0.55
      any: [harass, harassment, grope, bully, bullying, stalk, stalker, predator, exploit, exploitation, neglect,
        discrimination, discriminate, injustice]
    - value: anger 0.3, fear 0.3, disgust 0.22, sadness 0.18, valence -0.48
      any: [dictator, dictatorship, tyrant, tyranny, oppression, repression]
    - value: disgust 0.3, surprise 0.18, anger 0.16, sadness 0.1, valence -0.3
      any: [porn, pornography, prostitute, prostitution, brothel, lewd, sex tape, adultery, pervert]
    - value: surprise 0.18, disgust 0.12, joy 0.06, valence -0.04
      any: [sex, sexual, nude, naked, topless, affair, mistress, stripper, nudity]
    - value: disgust 0.62, anger 0.56, sadness 0.52, fear 0.34, surprise 0.16, valence -0.85
      any: [molester, pedophilia, paedophilia, child molester, child sex, child rape, sexually abuse, sexually assault,
        sex attack, sexual predator, sex predator, statutory rape, date rape, child trafficking, human trafficking,
        child prostitution, child exploitation, sexual violence, sex slavery, genital mutilation, sodomy, sodomize,
        indecent assault, underage sex]
    - value: sadness 0.5, anger 0.48, disgust 0.42, fear 0.24, surprise 0.12, valence -0.72
      any: [child labor, child labour, forced labor, forced labour, forced marriage, child bride, child marriage,
        child neglect, domestic violence, domestic abuse, elder abuse, animal cruelty, animal abuse, dogfighting,
        dog fighting, cockfighting, sweatshop, enslave, mistreatment, maltreatment, waterboarding, rights abuse,
        rights violation, torturer, battered, internment, gulag, solitary confinement, caged, shackle, chained]
    - value: disgust 0.48, anger 0.44, sadness 0.24, surprise 0.18, fear 0.14, valence -0.6
      any: [sexual harassment, sexual misconduct, desecrate, desecration, defile, deface, swastika, nazi, neo nazi,
        nazism, fascist, fascism, white supremacy, holocaust denial, holocaust denier, hate speech, hate group,
        racial slur, racist remark, racial abuse, racial profiling, antisemitic, anti semite, homophobia, xenophobic,
        misogynist, misogynistic, segregation, segregationist, blackface, noose, dehumanize, dehumanizing]
    - value: anger 0.32, sadness 0.22, disgust 0.2, fear 0.16, surprise 0.08, valence -0.44
      any: [prejudice, intolerance, stigma, oppress, oppressive, repress, repressive, suppress, suppression, stifle,
        muzzle, gag order, coerce, coercion, intimidation, authoritarian, totalitarian, despot, autocrat, strongman,
        police state, witch hunt, scapegoat, victimize, demonize, vilify, incite, incitement, hazing, cyberbullying,
        discriminatory, political prisoner, house arrest, impunity, brainwash, cult, wrongful]
    - value: disgust 0.32, surprise 0.26, anger 0.16, sadness 0.1, fear 0.04, joy 0.02, valence -0.26
      any: [sex scandal, sex offence, sex offense, sex charge, call girl, hooker, pimp, escort service, strip club,
        peeping, voyeur, flasher, indecent exposure, orgy, x rated, explicit, raunchy, smut, profanity, obscenity,
        bestiality, bigamy, polygamy, polygamist, infidelity, unfaithful, pornographic, sexting, fetish]
    - value: surprise 0.28, joy 0.12, disgust 0.08, anger 0.02, valence 0.04
      any: [bikini, lingerie, underwear, bra, thong, streaker, nudist, striptease, pole dancing, condom, viagra, erotic,
        libido, orgasm, virginity, cleavage, racy, risque, steamy, skinny dip, mooning, panties]
  news-crime:
    doc: Crime, fraud and scandal.
    is: [wrongdoing]
    entries:
    - value: anger 0.3, fear 0.3, sadness 0.2, disgust 0.18, surprise 0.08, valence -0.48
      any: [crime, criminal, felony, felon, robbery, robber, robs, robbed, robbing, burglar, burglary, arson, intruder,
        carjacking]
      verb: [rob]
    - value: anger 0.32, sadness 0.2, disgust 0.16, surprise 0.16, fear 0.14, valence -0.44
      any: [steal, stolen, theft, thief, thieves, loot, looting, looter, vandal, vandalize, vandalise, vandalism, heist,
        poacher, poaching]
    - value: anger 0.42, disgust 0.38, sadness 0.16, surprise 0.15, fear 0.07, valence -0.55
      any: [corruption, corrupt, bribe, bribery, fraud, scam, swindle, embezzle, embezzlement, kickback, graft, defraud,
        extortion, blackmail, laundering, rigged, rigging, treason]
    - value: disgust 0.32, anger 0.3, surprise 0.26, sadness 0.14, fear 0.05, valence -0.44
      any: [scandal, sleaze, coverup, misconduct, doping]
    - value: anger 0.32, disgust 0.26, surprise 0.16, sadness 0.12, valence -0.44
      any: [lie, liar, cheat, cheating, mislead, deceive, perjury, betray, betrayal, traitor, hypocrisy, hypocrite,
        greed, smear]
    - value: anger 0.2, surprise 0.18, disgust 0.16, sadness 0.07, fear 0.05, valence -0.28
      any: [falsely, hoax, forgery, propaganda, plagiarism, dupe, tamper, collusion]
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
      any: [bias, scheme, loophole, troll, meddle, meddling, interference, obstruction, lobbyist]
    - value: anger 0.32, fear 0.32, sadness 0.2, disgust 0.18, surprise 0.12, valence -0.5
      any: [armed robbery, bank robbery, holdup, carjack, carjacker, arsonist, crime wave, crime spree, crime rate,
        organized crime, organised crime, ransack, plunder, pillage, racketeering, extort, gang member, drug dealer,
        drug trafficking, drug ring, drug cartel, drug smuggling, drunk driver, drunk driving, drunken driving,
        drink driving, dui, jailbreak, prison break, on the run, on the loose, escapee, culprit, perpetrator, offender,
        accomplice, ringleader]
    - value: anger 0.3, disgust 0.18, surprise 0.18, sadness 0.16, fear 0.12, valence -0.38
      any: [shoplift, shoplifter, shoplifting, pickpocket, larceny, pilfer, snatch, crook, con man, conman, con artist,
        fraudster, scammer, swindler, impostor, imposter, impersonate, identity theft, id theft, rip off, fleece, bilk,
        trespass, trespasser, graffiti, black market, contraband, misdemeanor, offence, poach, forge * signature,
        forged, counterfeiter, stowaway]
    - value: anger 0.4, disgust 0.36, surprise 0.16, sadness 0.15, fear 0.05, valence -0.52
      any: [insider trading, money laundering, launder, tax evasion, tax fraud, tax dodge, tax haven, ponzi,
        pyramid scheme, price fixing, gouge, profiteer, profiteering, match fixing, vote rigging, vote buying,
        ballot stuffing, voter fraud, election fraud, voter suppression, gerrymandering, cronyism, crony, nepotism,
        slush fund, hush money, payoff, misuse, misappropriate, siphon, embezzler, fraudulent, falsify, fabricate,
        backdate, backdating, abuse of power, conflict of interest, malpractice, impropriety, crooked, cover up,
        whitewash, collude, conspire, fat cat]
    - value: anger 0.28, disgust 0.2, surprise 0.14, sadness 0.1, fear 0.04, valence -0.36
      any: [deceit, deception, lying, falsehood, misinformation, disinformation, fake news, distort, manipulate,
        manipulation, doctored, sham, ploy, slander, defame, plagiarize, plagiarise, renege, broken promise, flout,
        stonewall, obstruct, withhold, conceal, secrecy, mishandle, mismanage, mismanagement, squander, inaction]
    - value: fear 0.3, anger 0.22, surprise 0.16, sadness 0.1, disgust 0.08, valence -0.36
      any: [cyber attack, cybercrime, cybercriminal, ransomware, botnet, trojan, computer virus, data breach,
        data theft, vulnerability, zero day, hacking, hacked, wiretapping, eavesdropping, spy on, bugging, big brother,
        invasion of privacy, spammer, denial of service]
    - value: disgust 0.22, sadness 0.22, anger 0.14, fear 0.14, surprise 0.14, valence -0.34
      any: [drug abuse, drug use, drug user, drug addict, substance abuse, junkie, methamphetamine, crack cocaine, lsd,
        alcoholic, binge drinking, intoxicated, drunkenness, addictive, addicted, drug test, doper, test positive,
        failed test, banned substance, performance enhancing, relapse, secondhand smoke, passive smoking, nicotine,
        underage drinking, drug bust, drug charge]
    - value: surprise 0.1, joy 0.06, disgust 0.04, anger 0.03, fear 0.03, sadness 0.03, valence 0
      any: [casino, gambler, poker, betting, wager, booze, liquor, vodka, whiskey, hangover, weed, cigar, tattoo,
        piercing]
  news-law:
    doc: Police, courts and punishment.
    entries:
    - value: anger 0.18, sadness 0.16, fear 0.15, surprise 0.14, disgust 0.1, joy 0.07, valence -0.24
      any: [arrest, detain, nab, bust, custody, capture, handcuff, apprehend, seize]
    - value: anger 0.22, sadness 0.18, disgust 0.16, fear 0.12, surprise 0.12, valence -0.32
      any: [charged, charges, indict, indictment, convict, conviction, plead guilty, guilty plea, prosecute, sentence]
    - value: sadness 0.26, anger 0.17, fear 0.17, disgust 0.1, surprise 0.1, valence -0.36
      any: [jail, prison, imprison, inmate, prisoner, detainee, detention, behind bars, life sentence]
    - value: anger 0.25, disgust 0.15, surprise 0.14, sadness 0.1, fear 0.07, valence -0.3
      any: [accuse, accusation, accuser, allegation, allege, alleged, allegedly, blame, implicate, impeach, impeachment]
    - value: anger 0.22, surprise 0.14, sadness 0.1, disgust 0.08, fear 0.05, valence -0.24
      any: [sues, sued, suing, lawsuit, litigation, fined, penalty, subpoena, punish, punishment, libel, defamation]
      verb: [sue]
    - value: fear 0.18, anger 0.12, surprise 0.1, sadness 0.09, disgust 0.06, valence -0.22
      any: [suspect, suspected, fugitive, manhunt, warrant, extradite, extradition, interrogation]
    - value: surprise 0.12, fear 0.1, anger 0.1, sadness 0.06, disgust 0.05, valence -0.14
      any: [probe, investigate, investigation, investigator, inquest, scrutiny, audit]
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
    - value: anger 0.18, sadness 0.14, surprise 0.14, disgust 0.12, fear 0.12, joy 0.1, valence -0.18
      any: [round up, rounded up, swoop, sting operation, rearrest, turn <reflexive> in, in custody, collared,
        confiscate, impound, lock up, locked up, arraign, arraignment, remand, face trial, stand trial, on trial,
        go on trial, face charges, court martial, retrial, grand jury, prosecution, defendant, plea deal, plea bargain,
        no contest, probation, community service, sentencing, found guilty, summons, mug shot, mugshot]
    - value: sadness 0.24, anger 0.18, fear 0.15, disgust 0.12, surprise 0.12, joy 0.05, valence -0.32
      any: [jail term, prison term, prison sentence, jail time, life in prison, life term, life imprisonment, get life,
        incarcerate, incarceration, imprisonment, penitentiary, detention center, detention centre, prison camp,
        captivity, cellmate, jailer, confinement]
    - value: anger 0.2, surprise 0.12, sadness 0.09, disgust 0.07, fear 0.04, valence -0.2
      any: [class action, legal action, legal battle, court battle, custody battle, file suit, countersue, plaintiff,
        damages, injunction, restraining order, antitrust, infringe, infringement, patent suit, copyright suit,
        reprimand, censure, penalize, penalise, disbar, disciplinary, contempt of court, liable, complicit,
        under investigation, under scrutiny, ethics probe, watchdog]
    - value: surprise 0.24, joy 0.2, anger 0.1, sadness 0.05, disgust 0.04, fear 0.04, valence 0.1
      any: [drop * charge, charge drop, drop * case, case drop, case dismiss, dismiss * charge, dismiss * case,
        throw out, mistrial, quash, clemency, commute * sentence, walk free, go free, exoneration, vindicate,
        vindication, absolve, cleared of, stay of execution, released on bail, immunity]
    - value: surprise 0.12, fear 0.1, anger 0.08, sadness 0.08, disgust 0.04, valence -0.1
      any: [forensic, fingerprint, crime scene, cold case, unsolved, informant, tip off, eyewitness, alibi,
        lie detector, polygraph, interrogate, search warrant, bounty, most wanted, policeman, policemen, trooper,
        constable, juror, courtroom, courthouse, magistrate, deposition, affidavit]
    - value: anger 0.22, surprise 0.14, sadness 0.1, disgust 0.08, fear 0.05, valence -0.24
      verb: [fine]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: anger 0.45, disgust 0.42, sadness 0.42, fear 0.24, surprise 0.08, valence -0.7
  any: [cruel, inhumane]
- value: anger 0.38, disgust 0.32, sadness 0.22, fear 0.16, surprise 0.08, valence -0.55
  any: [intimidate]
- value: anger 0.38, disgust 0.26, fear 0.2, sadness 0.18, valence -0.52
  any: [hate, hatred, hateful, evil]
- value: disgust 0.3, surprise 0.18, anger 0.16, sadness 0.1, valence -0.3
  any: [obscene, indecent]
- value: disgust 0.48, anger 0.44, sadness 0.24, surprise 0.18, fear 0.14, valence -0.6
  any: [bigoted, degrading, depraved]
- value: anger 0.32, sadness 0.22, disgust 0.2, fear 0.16, surprise 0.08, valence -0.44
  any: [intolerant, draconian, wrongly, unjust]
- value: disgust 0.32, surprise 0.26, anger 0.16, sadness 0.1, fear 0.04, joy 0.02, valence -0.26
  any: [lurid, sordid, salacious, profane, vulgar]
- value: disgust 0.32, anger 0.3, surprise 0.26, sadness 0.14, fear 0.05, valence -0.44
  any: [disgrace, disgraced, shameful]
- value: anger 0.32, disgust 0.26, surprise 0.16, sadness 0.12, valence -0.44
  any: [greedy]
- value: anger 0.2, surprise 0.18, disgust 0.16, sadness 0.07, fear 0.05, valence -0.28
  any: [fake, "false", bogus, phony, counterfeit]
- value: anger 0.12, disgust 0.1, surprise 0.08, valence -0.16
  any: [biased, spam]
- value: anger 0.3, disgust 0.18, surprise 0.18, sadness 0.16, fear 0.12, valence -0.38
  any: [ripoff, bootleg]
- value: anger 0.4, disgust 0.36, surprise 0.16, sadness 0.15, fear 0.05, valence -0.52
  any: [price gouging, unethical, improper, shady]
- value: anger 0.28, disgust 0.2, surprise 0.14, sadness 0.1, fear 0.04, valence -0.36
  any: [deceptive, dishonest, misleading, hypocritical, double standard, two faced, wasteful, negligent]
- value: fear 0.3, anger 0.22, surprise 0.16, sadness 0.1, disgust 0.08, valence -0.36
  any: [data loss, security flaw, security hole]
- value: disgust 0.22, sadness 0.22, anger 0.14, fear 0.14, surprise 0.14, valence -0.34
  any: [hooked on, dope]
- value: anger 0.22, sadness 0.18, disgust 0.16, fear 0.12, surprise 0.12, valence -0.32
  any: [guilty]
- value: fear 0.18, anger 0.12, surprise 0.1, sadness 0.09, disgust 0.06, valence -0.22
  any: [suspicious]
- value: surprise 0.12, fear 0.1, anger 0.1, sadness 0.06, disgust 0.05, valence -0.14
  any: [inquiry]
- value: anger 0.18, sadness 0.14, surprise 0.14, disgust 0.12, fear 0.12, joy 0.1, valence -0.18
  any: [apprehension]
- value: anger 0.2, surprise 0.12, sadness 0.09, disgust 0.07, fear 0.04, valence -0.2
  any: [grievance, liability, culpable]
