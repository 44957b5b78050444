# Words and idioms that name or cause surprise, shock, disbelief and awe.
classes:
  plain-surprise:
    doc: Meeting the unexpected.
    is: [feeling]
    kind: surprise
    entries:
    - value: surprise 0.68, valence 0.05
      is: [stative]
      any: [suprised, suprise, taken aback, taken by surprise, caught off guard, caught unawares, surprise]
      adj: [surprised]
    - value: surprise 0.62, valence 0.05
      is: [causative]
      any: [surprising, suprising, take * by surprise, catch * by surprise, take * aback, catch * off guard,
        throw * off guard, catch * unawares, come as a surprise]
      verb: [surprise]
    - value: surprise 0.48, valence 0.05
      is: [causative]
      any: [surprisingly, unexpected, unexpectedly, unforeseen, unanticipated, eye-opening, eye-opener]
    - value: surprise 0.6, joy 0.45, valence 0.62
      is: [stative]
      any: [pleasant surprise, nice surprise, lovely surprise, wonderful surprise, happy surprise, pleasantly surprised]
    - value: surprise 0.55, sadness 0.18, anger 0.18, fear 0.12, valence -0.52
      is: [stative]
      any: [unpleasantly surprised, unpleasant surprise, nasty surprise, nasty shock, rude awakening]
    - value: surprise 0.55, valence 0
      is: [stative, idiom]
      any: [never expected, never would have guessed, never would have thought, would never have guessed,
        would never have thought, who would have thought, "didn't see * coming", never saw * coming,
        last thing * expected, least expect, never in * wildest dreams, little did * know]
    - value: surprise 0.52, valence -0.05
      is: [causative, idiom]
      any: [out of the blue, bolt from the blue, out of left field, throw * for a loop, knock * for six,
        stop * in * tracks]
  astonishment:
    doc: Great surprise.
    is: [feeling]
    kind: astonishment
    entries:
    - value: surprise 0.85, interest 0.12, valence 0.12
      is: [stative]
      any: [astonishment, flabbergasted, gobsmacked, dumbfounded, dumbstruck, stupefaction]
      adj: [astonished, astounded, stupefied, staggered, floored]
    - value: surprise 0.7, joy 0.25, interest 0.15, valence 0.4
      is: [stative]
      any: [amazement, blown away, bowled over, mind blown, mindblown]
      adj: [amazed]
    - value: surprise 0.75, interest 0.15, joy 0.12, valence 0.22
      is: [causative]
      any: [astonish, astonishing, astonishingly, astound, astounding, astoundingly, flabbergast, dumbfound, stupefy,
        jaw-dropping, mind-boggling, staggeringly]
      adj: [staggering]
    - value: surprise 0.6, joy 0.3, interest 0.18, valence 0.45
      is: [causative]
      any: [amaze, mind-blowing, mindblowing, blow * mind, blow <me> away, knock * socks off, never cease to amaze,
        bowl <someone> over]
    - value: surprise 0.58, interest 0.15, valence 0
      is: [causative, idiom]
      any: [boggle * mind, mind boggles, leave * speechless, floor <me-or-us>]
    - value: surprise 0.58, valence 0
      is: [stative, idiom]
      any: [speechless, lost for words, at a loss for words, knock * down with a feather, knock * over with a feather,
        fall off * chair, fall out of * chair, pinch <reflexive>]
    - value: surprise 0.72, valence 0
      is: [causative, idiom]
      any: [knock <someone> down with a feather, knock <someone> over with a feather]
  shock:
    doc: Surprise that jars.
    is: [feeling]
    kind: shock
    entries:
    - value: surprise 0.75, fear 0.18, sadness 0.12, disgust 0.08, valence -0.35
      is: [stative]
      any: [shellshocked, consternation, shock]
      adj: [shocked, stunned, blindsided]
    - value: surprise 0.68, fear 0.15, disgust 0.15, sadness 0.08, valence -0.38
      is: [causative]
      any: [shocking, shockingly, shocker, stun, blindside, come as a shock, shock to the system, shake * to the core,
        like a ton of bricks]
      verb: [shock]
    - value: surprise 0.6, fear 0.35, valence -0.22
      is: [stative]
      any: [jump out of * skin]
      adj: [startled, jolted]
    - value: surprise 0.6, fear 0.28, valence -0.18
      is: [causative]
      any: [startle, startling, startlingly, make <me> jump, give * a start]
    - value: surprise 0.32, fear 0.1, valence -0.2
      is: [stative]
      any: [in a daze, reeling from, so shook, dazed]
  disbelief:
    doc: Finding a thing hard to credit.
    is: [feeling]
    kind: disbelief
    entries:
    - value: surprise 0.6, valence -0.08
      is: [stative]
      any: [disbelief, disbelieving, disbelievingly, incredulous, incredulously, incredulity]
    - value: surprise 0.62, valence -0.05
      is: [stative, idiom]
      any: ["can't believe", "couldn't believe", can hardly believe, could hardly believe, could scarcely believe,
        can barely believe, "can't get over how", "couldn't get over how"]
    - value: surprise 0.8, valence 0.05
      is: [stative, idiom]
      any: ["can't believe * eyes", "couldn't believe * eyes", "can't believe * ears", "couldn't believe * ears",
        hardly believe * eyes, hardly believe * ears]
    - value: surprise 0.42, valence -0.05
      is: [causative]
      any: [hard to believe, beyond belief, beggar belief, defy belief, inconceivable, unimaginable, unheard of,
        surreal]
  awe:
    doc: Wonder at something great.
    is: [feeling]
    kind: awe
    entries:
    - value: surprise 0.5, joy 0.35, interest 0.35, valence 0.55
      is: [stative]
      any: [awe, in awe, awestruck, awe-struck, wonderment, marvel at, in wonder, with wonder, sense of wonder]
      adj: [awed]
      verb: [marvel]
    - value: surprise 0.42, joy 0.48, interest 0.28, valence 0.72
      is: [causative]
      any: [awe-inspiring, breathtaking, breath-taking, breathtakingly, take * breath away, wondrous]
