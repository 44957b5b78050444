# Drugs and addiction.
classes:
  drugs:
    doc: Drugs, their trade and their toll.
    is: [event]
    entries:
    - value: sadness 0.45, fear 0.35, disgust 0.08, surprise 0.08, valence -0.68
      is: [misfortune, illness]
      any: [alcohol poisoning, opioid crisis, opioid epidemic]
    - value: sadness 0.28, fear 0.16, disgust 0.14, valence -0.48
      is: [illness]
      any: [addiction, alcoholism, drug abuse, substance abuse, drug addict, drug addiction, drug habit,
        withdrawal symptom]
    - value: fear 0.18, disgust 0.18, sadness 0.14, anger 0.06, valence -0.38
      any: [heroin, cocaine, meth, methamphetamine, fentanyl, crack cocaine, narcotic, opioid, opiate, opium,
        amphetamine, hard drug, crack house]
    - value: anger 0.28, fear 0.26, disgust 0.26, valence -0.55
      is: [wrongdoing]
      any: [drug dealer, drug dealing, drug lord, drug trafficking, drug cartel, cartel, drug ring, drug smuggling,
        kingpin]
    - value: disgust 0.08, fear 0.06, sadness 0.05, valence -0.14
      is: [association]
      any: [drug, nicotine, tobacco, vaping, steroid, intoxication]
    - value: joy 0.24, valence 0.38
      is: [achievement]
      any: [drug-free, kick the habit, clean and sober]
    - value: fear 0.12, disgust 0.12, sadness 0.1, valence -0.28
      any: [lsd, ketamine, mdma, oxycodone, barbiturate, hallucinogen, drug use, drug user, drug den, meth lab,
        drug mule, drug war, chain smoker, secondhand smoke, strung out, gambling addiction]
