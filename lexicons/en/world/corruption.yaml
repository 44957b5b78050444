# Corruption, fraud and scandal.
classes:
  corruption:
    doc: Abuse of office and of trust.
    is: [wrongdoing]
    entries:
    - value: anger 0.45, disgust 0.45, sadness 0.1, valence -0.7
      any: [corruption, bribe, bribery, kickback, embezzle, embezzlement, embezzler, cronyism, kleptocracy,
        abuse of power, venal]
    - value: anger 0.34, disgust 0.34, sadness 0.08, valence -0.62
      any: [corrupt]
    - value: anger 0.36, disgust 0.3, surprise 0.08, valence -0.55
      any: [money laundering, tax evasion, tax dodger, insider trading, racketeering, racketeer, price fixing,
        match fixing, misappropriate, malfeasance, slush fund, hush money, collusion, collude, crony]
    - value: anger 0.45, disgust 0.32, sadness 0.12, surprise 0.08, valence -0.65
      any: [fraud, fraudulent, fraudster, swindler, scam, scammer, con artist, con man, conman, ponzi scheme,
        pyramid scheme]
    - value: anger 0.45, disgust 0.3, fear 0.28, valence -0.68
      any: [blackmailer, extort, extortion, coercion]
    - value: anger 0.45, disgust 0.32, valence -0.62
      any: [vote rigging, election fraud, voter fraud, ballot stuffing, voter suppression, gerrymandering, profiteering]
    - value: anger 0.28, disgust 0.22, surprise 0.08, valence -0.45
      any: [forgery, perjury, doping, libel, defamation, malpractice, misconduct, impropriety, mismanagement,
        dereliction]
    - value: anger 0.32, disgust 0.26, fear 0.08, valence -0.5
      any: [disinformation, misinformation, smear campaign, brainwash, brainwashing, indoctrinate, indoctrination,
        coverup, cover up * crime, cover up * scandal, cover up * abuse, cover up * truth, whitewash, a cover-up,
        the cover-up]
    - value: anger 0.26, disgust 0.14, fear 0.08, valence -0.36
      any: [fake news, propaganda]
    - value: anger 0.45, disgust 0.35, fear 0.12, surprise 0.1, valence -0.68
      any: [treason, treasonous, high treason, sedition, turncoat]
    - value: anger 0.14, disgust 0.1, valence -0.22
      is: [association]
      any: [lobbyist, loophole, tax haven, conflict of interest, irregularity, oligarch, fat cat, bureaucrat]
    - value: anger 0.36, disgust 0.34, valence -0.56
      any: [corruptly, backhander, payola, influence peddling, dirty money, blood money, ill-gotten, cook the books,
        line <possessive> pockets, line <possessive> own pockets, fraudulently, tax fraud, insurance fraud, wire fraud,
        crooked cop, dirty cop, dirty tricks, skulduggery, chicanery]
    - value: anger 0.3, disgust 0.28, valence -0.48
      any: [quackery, huckster, shyster, astroturfing, fearmongering, scaremongering, race baiting,
        character assassination, doublespeak, power grab]
  public-scandal:
    doc: Scandal and intrigue.
    is: [event]
    entries:
    - value: disgust 0.32, anger 0.27, surprise 0.22, interest 0.12, valence -0.48
      any: [sex scandal, sleaze, scandal-ridden]
    - value: anger 0.2, surprise 0.12, interest 0.1, disgust 0.06, valence -0.26
      any: [controversy, controversial, furore, furor, uproar, backlash, brouhaha, firestorm]
    - value: interest 0.18, fear 0.15, anger 0.14, surprise 0.1, valence -0.26
      any: [conspiracy, conspire, conspirator, espionage, subterfuge, machination, infiltrate, double agent]
    - value: interest 0.14, surprise 0.12, fear 0.05, valence -0.05
      is: [association]
      any: [spy, whistleblower, whistle-blower, informant, undercover, clandestine, covert, top secret]
