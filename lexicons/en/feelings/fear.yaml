# Words and idioms that name or cause fear, worry and distrust.
classes:
  plain-fear:
    doc: Fear of ordinary strength.
    is: [feeling]
    kind: fear
    entries:
    - value: fear 0.68, valence -0.62
      is: [stative]
      any: [afraid, fear, fearful, fearfully, fright, fearfulness, fear for]
      adj: [scared, frightened]
    - value: fear 0.65, valence -0.58
      is: [causative]
      any: [scare, scary, frighten, frightening, frighteningly, scare * off, scare * away, frighten * away]
    - value: fear 0.42, valence -0.38
      is: [causative]
      any: [scarily, fearsome, daunt, daunting, menacing, menacingly, forbidding]
      adj: [feared]
    - value: fear 0.5, valence -0.48
      is: [causative]
      any: [intimidating, intimidate]
    - value: fear 0.48, valence -0.48
      is: [stative]
      any: [feel threatened, feel unsafe, phobia, phobic, claustrophobic, claustrophobia, agoraphobia, arachnophobia,
        cowed]
      adj: [intimidated, daunted]
    - value: fear 0.55, surprise 0.22, valence -0.52
      is: [stative]
      any: [take fright, get a fright]
      adj: [alarmed, spooked]
    - value: fear 0.5, surprise 0.22, valence -0.5
      is: [causative]
      any: [alarming, alarmingly, give * a fright, give * a scare, jump scare, jumpscare]
      verb: [alarm, spook]
    - value: fear 0.42, shame 0.1, valence -0.38
      is: [stative, idiom]
      any: [cold feet, chicken out, wimp out, lose * nerve, lose * courage, scaredy cat, "daren't",
        lose <possessive> bottle]
    - value: fear 0.72, valence -0.62
      is: [causative]
      any: [scariest]
    - value: fear 0.45, disgust 0.12, sadness 0.15, valence -0.65
      is: [causative]
      any: [horrible thought, terrible thought, horrible noise, terrible noise, horrible scream, terrible scream,
        horrible way to die, terrible way to die, horrible way to go]
    - value: fear 0.68, valence -0.6
      is: [causative]
      any: [scarier]
  terror:
    doc: Overwhelming fear.
    is: [feeling]
    kind: terror
    entries:
    - value: fear 0.9, valence -0.82
      is: [stative]
      any: [terror, terror-stricken, terror-struck, panic-stricken]
      adj: [terrified, petrified, terrorized, terrorised]
    - value: fear 0.85, valence -0.78
      is: [causative]
      any: [terrify, terrifying, terrifyingly, petrify, petrifying, bloodcurdling, blood-curdling, hair-raising,
        bone-chilling, spine-chilling]
    - value: fear 0.62, disgust 0.35, surprise 0.3, sadness 0.15, valence -0.78
      is: [stative]
      any: [horror-struck, horror-stricken, in horror, with horror, aghast, to <possessive> horror,
        to <possessive> utter horror]
      adj: [horrified]
    - value: fear 0.58, disgust 0.38, surprise 0.2, sadness 0.18, valence -0.78
      is: [causative]
      any: [horrify, horrifying, horrifyingly]
    - value: fear 0.48, disgust 0.18, sadness 0.12, valence -0.58
      is: [causative]
      any: [nightmarish, nightmare fuel, harrowing, chillingly, stuff of nightmares]
      adj: [chilling]
    - value: fear 0.58, disgust 0.18, sadness 0.12, valence -0.62
      is: [causative]
      any: [horror]
    - value: fear 0.9, valence -0.8
      is: [stative, idiom]
      any: [scared to death, frightened to death, scared stiff, scared silly, scared witless, scared shitless,
        out of * wits, fear for * life, scared for * life, frozen with fear, paralyzed with fear, paralysed with fear,
        deathly afraid, mortal fear]
    - value: fear 0.65, valence -0.58
      is: [stative, idiom, slang]
      any: [shit bricks, shit a brick, bricking it, crap * pants, shit * pants, shitting <reflexive>, quake in * boots,
        shake in * boots]
    - value: fear 0.85, surprise 0.12, valence -0.72
      is: [causative, idiom]
      any: [scare * to death, frighten * to death, scare the * out of, frighten the * out of, scare * shitless,
        scare the pants off, strike fear, strike terror, put the fear of god, make * blood run cold, curdle * blood,
        chill * blood, give * nightmares, make * hair stand on end]
    - value: fear 0.5, surprise 0.4, valence -0.45
      is: [causative, idiom]
      any: [give <me> a heart attack, nearly had a heart attack, almost had a heart attack]
    - value: fear 0.52, sadness 0.38, valence -0.72
      is: [stative]
      any: [trauma, scarred for life, shell-shocked]
      adj: [traumatized, traumatised]
    - value: fear 0.52, sadness 0.38, valence -0.72
      is: [causative]
      any: [traumatize, traumatise, traumatic, traumatizing, traumatising, scar * for life]
  panic:
    doc: Sudden fear that takes over.
    is: [feeling]
    kind: panic
    entries:
    - value: fear 0.75, surprise 0.1, valence -0.68
      is: [stative]
      any: [panic, panicked, panicking, panicky, panic attack, anxiety attack, in a panic]
    - value: fear 0.48, surprise 0.15, anger 0.1, valence -0.48
      is: [stative]
      any: [freak out, freaked, freaked out, freakout, wig out, frantic, hysteria, in a flap, lose <possessive> head]
    - value: fear 0.28, valence -0.28
      is: [stative]
      any: [frantically, hysterically, frenzied]
    - value: fear 0.55, disgust 0.12, surprise 0.15, valence -0.52
      is: [causative]
      any: [wig * out, freak <someone> out, freak people out, freak the * out, freak everyone out]
    - value: fear 0.36, sadness 0.22, anger 0.12, valence -0.42
      is: [stative]
      any: [become hysterical, get hysterical, go hysterical]
  anxiety:
    doc: Fear of what may come.
    is: [feeling]
    kind: anxiety
    entries:
    - value: fear 0.6, sadness 0.12, valence -0.55
      is: [stative]
      any: [anxious, anxiety, anxiously, anxiousness, worry, worriedly, apprehensive, apprehension, apprehensively,
        trepidation]
      adj: [worried]
    - value: fear 0.62, sadness 0.15, valence -0.65
      is: [stative]
      any: [dread, foreboding, sense of doom, impending doom]
    - value: fear 0.78, sadness 0.2, valence -0.72
      is: [stative, idiom]
      any: [worried sick, sick with worry, worried to death, nervous wreck, bundle of nerves, bag of nerves,
        fear the worst]
    - value: fear 0.52, sadness 0.1, valence -0.52
      is: [causative]
      any: [worry him, worry her, worry them, worryingly, worrisome, anxiety-inducing, nerve-racking, nerve-wracking,
        nerve-wrecking, ominous, ominously, worry <me-or-us>]
      adj: [worrying, dreaded]
    - value: fear 0.42, sadness 0.12, valence -0.4
      is: [stative]
      any: [fret, fretful, fretfully, concerned about, concerned for, concerned that, concerned by, angst, angsty,
        worrier, worrywart, misgiving, agonize, agonise]
      verb: [overthink]
    - value: fear 0.25, sadness 0.08, valence -0.25
      is: [stative]
      any: [qualm, concern]
      adj: [concerned, preoccupied]
    - value: fear 0.38, sadness 0.1, valence -0.42
      is: [causative]
      any: [troubling, cause for concern, cause for alarm, concern <me-or-us>, trouble <me-or-us>]
      adj: [concerning]
    - value: fear 0.45, sadness 0.1, valence -0.45
      is: [stative, idiom]
      any: [bad feeling about, sinking feeling, lose sleep, on edge, sweat bullets, on pins and needles,
        walk on eggshells, climb the walls]
    - value: fear 0.42, sadness 0.15, guilt 0.08, valence -0.45
      is: [causative, idiom]
      any: [keep <me> up at night, keep <me> awake, prey on * mind, play on * mind, weigh on * mind, haunt <me-or-us>]
    - value: fear 0.4, sadness 0.1, valence -0.35
      is: [stative]
      any: [be concerned, be <degree> concerned]
    - value: fear 0.62, sadness 0.14, valence -0.58
      is: [stative]
      any: [anxiety-ridden, panic mode, nerves are bad, racked with nerves, sick with nerves]
    - value: fear 0.72, sadness 0.18, valence -0.68
      is: [stative, idiom]
      any: [crippling anxiety, anxiety through the roof, anxiety is through the roof, on the verge of panic]
  nervousness:
    doc: Nerves, tension and timidity.
    is: [feeling]
    kind: nervousness
    entries:
    - value: fear 0.55, valence -0.42
      is: [stative]
      any: [nervous, nervously, nervousness, jitters, jittery, stage fright, butterflies in * stomach,
        butterflies in * tummy]
    - value: fear 0.38, valence -0.35
      is: [stative]
      any: [tensely, tense up, jumpy, nervy, twitchy, skittish, keyed up, highly strung, high-strung, uptight, neurotic]
      adj: [tense]
    - value: fear 0.46, valence -0.4
      is: [stative]
      any: [nerves]
    - value: fear 0.32, shame 0.12, valence -0.28
      is: [stative]
      any: [timid, timidly, timidity, timorous, faint-hearted, insecure, insecurity, feel vulnerable]
    - value: fear 0.16, valence -0.16
      is: [stative]
      any: [hesitant, hesitantly, hesitate, hesitation, reluctant, reluctantly, reluctance, restlessly, tension]
    - value: fear 0.24, valence -0.24
      is: [stative]
      any: [restless, restlessness]
    - value: fear 0.45, surprise 0.12, valence -0.42
      is: [stative, idiom]
      any: ["<person> be rattled", be <degree> rattled, look rattled, feel rattled]
    - value: fear 0.5, valence -0.45
      is: [stative, idiom]
      any: [nerves be shot, nerves * in shreds, "don't like the look of", "don't like the sound of"]
    - value: fear 0.44, valence -0.36
      is: [stative, idiom]
      any: [have butterflies, get butterflies, got the shakes, have the shakes, feel shaky, all shaky, legs like jelly,
        knees are knocking, "i'm shaking .", "i'm shaking !", "i'm shaking so", "i'm shaking right now"]
  stress:
    doc: Strain and agitation.
    is: [feeling]
    kind: stress
    entries:
    - value: fear 0.38, anger 0.2, sadness 0.2, valence -0.52
      is: [stative]
      any: [stressed out, stress out, stress about, stress over, frazzled, overwrought, under pressure,
        feel overwhelmed, feel pressured, stress, stressed]
    - value: fear 0.36, anger 0.2, sadness 0.15, valence -0.52
      is: [causative]
      any: [stressful, fraught, stress <someone> out, stress people out, stress <me-or-us>]
    - value: fear 0.3, anger 0.3, valence -0.42
      is: [stative]
      any: [agitation, wound up about, harried]
      adj: [agitated]
    - value: fear 0.22, sadness 0.18, surprise 0.1, valence -0.22
      is: [stative]
      any: [turmoil, overwhelmed]
    - value: fear 0.38, sadness 0.4, anger 0.15, valence -0.65
      is: [stative]
      any: [nervous breakdown, mental breakdown, have a breakdown, have a meltdown, lose * mind]
  unease:
    doc: Discomfort and the uncanny.
    is: [feeling]
    kind: unease
    entries:
    - value: fear 0.42, valence -0.42
      is: [stative]
      any: [uneasy, unease, uneasiness, uneasily, ill at ease, disquiet]
      adj: [unnerved, unsettled, disquieted, perturbed, rattled]
    - value: fear 0.4, surprise 0.25, sadness 0.15, valence -0.48
      is: [stative]
      any: [shaken up, shook up]
      adj: [shaken, disturbed, disconcerted]
    - value: fear 0.2, shame 0.18, disgust 0.12, valence -0.4
      is: [stative]
      any: [uncomfortable, uncomfortably, discomfort, feel weird, feel strange, feel odd]
    - value: fear 0.42, disgust 0.1, surprise 0.1, valence -0.42
      is: [causative]
      any: [unnerve, unnerving, unnervingly, unsettle, unsettling, disquieting, disconcert, disconcerting, perturb,
        faze, rattle <me-or-us>]
    - value: fear 0.38, disgust 0.35, surprise 0.1, valence -0.55
      is: [causative]
      any: [disturb <me-or-us>]
    - value: fear 0.38, disgust 0.35, anger 0.22, surprise 0.1, valence -0.58
      is: [causative]
      any: [disturbing, disturbingly]
    - value: fear 0.45, disgust 0.28, valence -0.48
      is: [causative]
      any: [creepily, creepiness, give * the creeps, give * the willies, heebie-jeebies, weird <someone> out,
        creep <someone> out, creep <someone> the * out, creep people out]
    - value: fear 0.48, disgust 0.3, valence -0.5
      is: [stative]
      any: [creeped out, weirded out]
    - value: fear 0.38, interest 0.12, surprise 0.1, valence -0.25
      is: [causative]
      any: [spooky, spookily, eerie, eerily, eery, sinister, freaky]
    - value: fear 0.38, disgust 0.36, valence -0.48
      is: [causative]
      any: [creepy]
    - value: fear 0.2, valence -0.18
      any: [quiver, formidable]
    - value: fear 0.36, surprise 0.34, valence -0.35
      is: [stative, slang]
      any: ["i'm shook"]
    - value: disgust 0.42, fear 0.28, valence -0.52
      is: [causative]
      any: [creepy <person>]
  distrust:
    doc: Suspicion and wariness.
    is: [feeling]
    kind: distrust
    entries:
    - value: fear 0.28, interest 0.1, anger 0.08, valence -0.32
      is: [stative]
      any: [suspicious, suspicion, suspiciously, wary, warily, wariness, leery, smell a rat]
    - value: fear 0.22, anger 0.15, disgust 0.12, valence -0.4
      is: [stative]
      any: [distrust, mistrust, distrustful, mistrustful]
    - value: fear 0.48, valence -0.48
      is: [stative]
      any: [paranoid, paranoia]
