# Swear words, masked spellings and the phrases built on them.
classes:
  oaths:
    doc: Swearing in anger or dismay.
    is: [swearing]
    kind: anger
    entries:
    - value: anger 0.48, disgust 0.15, surprise 0.1, sadness 0.08, valence -0.55
      any: [fuck, f*ck, f**k, fu*k, fuk, fck, fuq, fvck, feck]
    - value: anger 0.35, disgust 0.1, valence -0.35
      any: [fucking, f*cking, f**king, f***ing, fu*king, motherfucking, goddamn, goddamned, god damn, goddam, fecking]
    - value: anger 0.18, valence -0.18
      any: [freaking, frigging, fricking, effing, sodding, damned]
    - value: anger 0.35, disgust 0.25, sadness 0.1, surprise 0.08, valence -0.52
      any: [shit, sh*t, s**t, shite, shyt]
    - value: anger 0.28, disgust 0.22, sadness 0.08, valence -0.45
      any: [crap, cr*p, crud]
    - value: anger 0.22, surprise 0.22, sadness 0.08, valence -0.22
      any: [dayum]
    - value: anger 0.32, surprise 0.2, sadness 0.08, valence -0.25
      any: [damn, d*mn, d**n]
    - value: anger 0.52, sadness 0.14, valence -0.55
      any: [damn it, dammit, damnit, goddammit, goddamnit, god damn it, god dammit, fuck it, sod it, bugger, bollocks,
        fuck me, fuck this, screw this, fuck that, screw that, to hell with]
    - value: anger 0.22, fear 0.1, sadness 0.08, valence -0.35
      any: [hell]
    - value: anger 0.65, disgust 0.2, valence -0.65
      any: ["for fuck's sake", for fucks sake, for fuck sake, fuck sake, "fuck's sake", fucking hell,
        jesus fucking christ]
    - value: anger 0.58, disgust 0.3, valence -0.68
      any: [bullshit, bullsh*t, horseshit, bullcrap, bull shit, dogshit, full of shit, full of crap, crock of shit,
        load of crap, load of shit, load of bollocks]
    - value: anger 0.42, disgust 0.38, sadness 0.15, valence -0.72
      any: [shitty, sh*tty, shitshow, shit show, clusterfuck, shithole, shitstorm, piss poor, half-assed, half-arsed,
        suck ass, suck balls, fuckery]
    - value: anger 0.44, disgust 0.3, sadness 0.2, surprise 0.12, valence -0.68
      any: [fucked up, messed up]
    - value: sadness 0.32, fear 0.25, anger 0.22, valence -0.62
      any: [up shit creek, shit out of luck, shit hit the fan]
      adj: [fucked, screwed]
    - value: sadness 0.45, anger 0.28, valence -0.68
      any: [fuck my life]
    - value: anger 0.35, disgust 0.22, valence -0.42
      any: ["don't give a fuck", "don't give a shit", "don't give a damn", "don't give a crap",
        "don't give a rat's ass", "couldn't give a toss", zero fucks, jack shit, fuck no]
    - value: anger 0.15, disgust 0.15, valence -0.25
      any: [ass, arse, piss]
    - value: anger 0.18, disgust 0.18, valence -0.25
      any: [fucking her, fucking him, fucked her, fucked him, fucking them]
    - value: disgust 0.16, valence -0.15
      any: [jerk off]
  startled-oaths:
    doc: Swearing in surprise.
    is: [swearing]
    kind: shock
    entries:
    - value: surprise 0.68, fear 0.1, valence -0.05
      any: [holy crap, "well i'll be damned"]
    - value: surprise 0.48, joy 0.36, valence 0.3
      any: [hot damn]
    - value: surprise 0.56, anger 0.16, fear 0.08, valence -0.08
      any: [holy shit, holy fuck, holy hell, holy sh*t]
    - value: surprise 0.42, fear 0.32, anger 0.12, valence -0.38
      any: [oh shit, oh crap, oh hell, aw shit, aw crap, ah shit]
    - value: anger 0.4, surprise 0.34, fear 0.3, valence -0.45
      any: [oh fuck]
    - value: anger 0.46, surprise 0.34, disgust 0.18, interest 0.08, valence -0.48
      any: [what the fuck, what the f*ck, what the f**k, what the hell, what the actual fuck, what the f, the fuck,
        dafuq, bloody hell, what in the hell]
    - value: surprise 0.38, anger 0.25, interest 0.12, valence -0.22
      any: [what the heck, what the devil, what the dickens]
    - value: anger 0.38, surprise 0.15, interest 0.1, valence -0.38
      any: [why the hell, how the hell, who the hell, where the hell, why the fuck, how the fuck, who the fuck,
        where the fuck, the hell]
  curses:
    doc: Swearing at somebody.
    is: [swearing, insult]
    kind: rage
    entries:
    - value: anger 0.85, disgust 0.3, valence -0.88
      any: [fuck you, fuck off, f**k you, f**k off, f*ck you, f*ck off, go fuck <reflexive>, get fucked,
        shut the fuck up, get the fuck out, eat shit, rot in hell, burn in hell, fuck u, fuck him, fuck her, fuck them]
    - value: anger 0.72, disgust 0.32, valence -0.78
      any: [screw you, go to hell, sod off, bugger off, damn you, curse you, up yours, kiss my ass, kiss my arse, f you,
        f off, eff off, shut the hell up, get stuffed, get bent]
    - value: anger 0.68, disgust 0.32, valence -0.82
      any: [asshole, arsehole, a**hole, assh*le, motherfucker, fucker, bastard, son of a bitch, cunt, c*nt,
        piece of shit, piece of crap, shithead, dickhead, fuckwit, fuckface, cocksucker, sack of shit, shitbag]
    - value: anger 0.58, disgust 0.28, valence -0.72
      any: [bitch, b*tch, b***h, biatch, twat, wanker, tosser, douchebag, douche, jackass, asshat, asswipe, dipshit,
        dumbass, dumbfuck, bellend, knobhead, gobshite, smartass, fuckboy, dick move, you prick, be a prick,
        such a prick, what a prick, little prick, fucking prick, arrogant prick, selfish prick, total prick,
        absolute prick, complete prick, be pricks, bunch of pricks]
      noun: [dick]
