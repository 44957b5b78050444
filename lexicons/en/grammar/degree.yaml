# Words of degree, with the factor by which each scales a feeling.
classes:
  degree:
    doc: Scales the word that it modifies.
  intensifier:
    doc: Raises a feeling.
    is: [degree]
    entries:
    - factor: 1.7
      any: [extremely, utterly, immensely, enormously, tremendously, exceedingly, intensely, profoundly, supremely,
        infinitely, overwhelmingly, unspeakably, indescribably, inexpressibly, beyond, exceptionally, massively, hugely,
        extraordinarily, colossally, monumentally, immeasurably, unutterably, ever so, mightily, eternally,
        inordinately, unimaginably, unendingly, boundlessly]
    - factor: 1.5
      any: [very, absolutely, totally, completely, deeply, highly, thoroughly, entirely, greatly, hella, mega, uber,
        vastly, severely, acutely, downright, strongly, dearly, wholly, heartily, wholeheartedly, so much, very much,
        more than, oh so, all too, only too, increasingly, doubly, keenly, gravely, sorely, direly,
        abundantly, eminently, uncommonly, powerfully, a whole lot, by far]
      adv: [real, way, mighty, plain]
    - factor: 1.35
      any: [so, really, truly, seriously, especially, particularly, genuinely, such, too, most, extra, positively,
        decidedly, sincerely, definitely, unusually, terrifically, singularly, how, a lot, a great deal, overly,
        excessively, flat out, distinctly, markedly, unduly, fully]
    - factor: 1.15
      any: [quite, much, more, simply, literally, honestly, certainly, indeed, altogether, considerably, even more,
        constantly, always, significantly, noticeably, visibly, clearly]
    - factor: 1.35
      adj: [utter, absolute, total, complete, sheer, pure, deep, profound, intense, extreme, immense, enormous, huge,
        massive, major, severe, acute, real, serious, big, strong, heavy, endless, constant, overwhelming, utmost,
        unspeakable, colossal, many, much]
  emphatic:
    doc: A word with a feeling of its own, which it loses when it only stresses another word.
    is: [degree]
    entries:
    - factor: 1.6
      any: [terribly, awfully, horribly, dreadfully, frightfully, fearfully, insanely, ridiculously, incredibly,
        unbelievably, amazingly, stupidly, madly, wildly, desperately, painfully, bitterly, hopelessly, disgustingly,
        sickeningly, shockingly, scarily, frighteningly, outrageously, absurdly, obscenely, criminally, deadly, deathly,
        remarkably, astonishingly, stunningly, wonderfully, fantastically, perfectly, fiercely, unbearably, deliriously,
        damn, damned, darn, dang, goddamn, goddamned, bloody, fucking, freaking, frigging, friggin, fricking, effing,
        flipping, blooming, super, crazy, wicked, dead, jolly, hecking, stinking, sodding]
      adv: [mad]
    - factor: 1.4
      adj: [great, terrible, awful, tremendous, incredible, mortal]
  downtoner:
    doc: Lowers a feeling.
    is: [degree]
    entries:
    - factor: 0.7
      any: [slightly, mildly, faintly, vaguely, marginally, a little, a bit, a little bit, a tad, a touch, a trifle,
        a wee bit, a tiny bit, partly, partially, half, semi, momentarily, briefly, ever so slightly, a smidge,
        a smidgen, a mite]
      adj: [slight, mild, faint, vague, minor, tiny, momentary]
    - factor: 0.8
      any: [somewhat, kind of, sort of, kinda, sorta, moderately, relatively, reasonably, fairly, more or less, lowkey,
        low key, occasionally, sometimes, at times, a bit of, a hint of, a touch of, a twinge of,
        to some extent, to a certain extent, to some degree, a trace of, a tinge of]
    - factor: 0.92
      any: [rather, mostly, almost]
      adv: [pretty]
    - factor: 0.5
      any: [less, least]
  trailing-degree:
    doc: Raises a feeling from behind.
    is: [degree]
    entries:
    - factor: 1.6
      any: [to death, to bits, to pieces, to the core, to no end, no end, as hell, as fuck, as heck, as shit, af, asf,
        like hell, like crazy, like mad, beyond words, beyond belief, beyond measure, with a passion, more than anything,
        more than ever, with all * heart, from the bottom of * heart, out of * mind, out of * wits, to the max,
        as can be, as anything, through and through, in the extreme, to the moon and back, the hell out of]
    - value: sadness 0.5, fear 0.35, valence -0.7
      is: [misfortune]
      any: [to death]
  not-a-degree:
    doc: A fixed phrase that holds a word of degree and scales nothing.
    entries:
    - any: [at least, at the very least, at most, so far, so that, and so on, how many, how long, how often]
  comparing:
    doc: Makes a comparative out of another word.
    entries:
    - any: [more, even more, more than, enough]
  comparative-form:
    doc: A comparative that taggers often take for a noun.
    entries:
    - any: [prouder, gladder, madder, ruder]
  emphatic-noun-degree:
    doc: An adjective that only stresses a noun of feeling, as in "great sorrow".
    entries:
    - adj: [great, terrible, awful, tremendous, incredible, mortal]
