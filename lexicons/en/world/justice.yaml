# Courts, police and punishment.
classes:
  policing:
    doc: Arrest and investigation.
    is: [event]
    entries:
    - value: fear 0.24, anger 0.12, sadness 0.12, surprise 0.1, valence -0.38
      is: [misfortune]
      any: [arrest, handcuff, detain, under arrest, take into custody, apprehend, arrest warrant]
    - value: fear 0.2, anger 0.12, surprise 0.08, valence -0.3
      any: [interrogate, interrogation, police raid, search warrant, wiretap, crackdown, crack down, swat team,
        riot police]
    - value: fear 0.09, anger 0.04, valence -0.1
      is: [association]
      any: [sheriff, police station, surveillance, constable, curfew violation]
      noun: [suspect]
    - value: surprise 0.2, fear 0.16, interest 0.08, valence -0.2
      any: [prison break, car chase, police chase, high-speed chase, sting operation, drug bust, stakeout, most wanted]
      noun: [jailbreak]
  courts:
    doc: Charges, trials and verdicts.
    is: [event]
    entries:
    - value: anger 0.16, fear 0.12, disgust 0.08, sadness 0.06, surprise 0.06, valence -0.32
      any: [indict, indictment, prosecute, prosecution, arraign, arraignment, press charges, criminal charge, impeach,
        impeachment, incriminate, implicate, court-martial]
    - value: anger 0.2, fear 0.08, sadness 0.04, valence -0.28
      any: [lawsuit, litigation, legal action, class action, legal battle, subpoena, injunction]
      verb: [sue]
    - value: anger 0.12, disgust 0.08, surprise 0.06, valence -0.2
      any: [allegation, allege]
    - value: fear 0.06, interest 0.05, valence -0.06
      is: [association]
      any: [courtroom, tribunal, prosecutor, defendant, testify, testimony, on trial, inquest, parole]
      noun: [bail]
    - value: sadness 0.18, anger 0.14, fear 0.12, disgust 0.08, valence -0.38
      is: [misfortune]
      any: [convict, convicted, extradite, extradition, disbar]
      verb: [sentence]
    - value: joy 0.28, surprise 0.14, valence 0.35
      any: [acquit, acquittal, exonerate, exoneration, vindicate, vindication, reprieve, clemency, amnesty,
        bring * to justice, absolve]
    - value: anger 0.48, sadness 0.32, disgust 0.25, valence -0.68
      is: [wrongdoing]
      any: [miscarriage of justice, wrongful conviction, wrongly convicted, wrongfully convicted, show trial,
        kangaroo court, witch hunt]
    - value: anger 0.24, disgust 0.16, valence -0.36
      is: [wrongdoing]
      any: [impunity, contempt of court, obstruction of justice, witness tampering, entrapment, false arrest,
        false imprisonment, trumped-up, scot-free]
  legal-punishment:
    doc: Prison and other penalties.
    is: [misfortune]
    entries:
    - value: sadness 0.24, fear 0.22, anger 0.1, valence -0.45
      any: [prison, jail, gaol, imprison, imprisonment, incarcerate, incarceration, behind bars, penitentiary,
        detention centre, detention center, captivity]
    - value: sadness 0.32, fear 0.28, anger 0.14, valence -0.58
      any: [life sentence, life imprisonment, solitary confinement, hard labour, hard labor, internment]
    - value: fear 0.42, sadness 0.38, disgust 0.2, anger 0.18, valence -0.7
      any: [death penalty, death sentence, death row, capital punishment, sentence * to death, firing squad, guillotine,
        electric chair, lethal injection, noose, stoning, hanged]
    - value: sadness 0.35, fear 0.22, anger 0.18, valence -0.55
      any: [deportation, excommunicate]
    - value: sadness 0.26, fear 0.16, anger 0.08, valence -0.42
      any: [deport]
    - value: anger 0.12, sadness 0.1, fear 0.06, valence -0.25
      any: [penalty, fined, forfeit, confiscation, impound, blacklist, punitive]
    - value: sadness 0.15, fear 0.1, valence -0.25
      is: [association]
      any: [prisoner, inmate, detainee, prison cell, jailer]
    - value: sadness 0.22, fear 0.18, anger 0.1, valence -0.4
      any: [house arrest, prison sentence, jail time, prison camp, penal colony, chain gang, reformatory,
        juvenile detention, remand, leg irons, pillory, corporal punishment, caning]
