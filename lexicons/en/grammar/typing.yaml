# Two classes that the cue stage reads, to mend text before it is parsed.
classes:
  often-masked:
    doc: Words that people type with letters hidden, as in f*** or sh!t. Of two that fit, the earlier is meant.
    entries:
    - any: [fuck, fucks, fucked, fucker, fuckers, fucking, motherfucker, motherfuckers, motherfucking, shit, shits,
        shitty, shithead, bullshit, damn, damned, dammit, goddamn, ass, asses, asshole, assholes, arse, arsehole,
        dumbass, jackass, bitch, bitches, bastard, bastards, crap, crappy, hell, piss, pissed, dick, dickhead, cunt,
        prick, twat, wanker, whore, slut, sucks]
  leads-on:
    doc: Words that seldom end a sentence, so that a hashtag after one is part of the sentence.
    entries:
    - any: [a, an, the, my, your, his, our, their, am, is, are, was, were, be, been, being, not, never, "no", so, very,
        really, feel, feels, feeling, felt, get, getting, got, and, or, but, of, for, to, with, without, at, from, about]
