# Words and idioms that name or cause shame, embarrassment and shyness.
classes:
  plain-shame:
    doc: Feeling lowered in one's own eyes.
    is: [feeling]
    kind: shame
    entries:
    - value: shame 0.75, guilt 0.25, sadness 0.15, valence -0.65
      is: [stative]
      any: [ashamed, ashamedly, shamefaced, shamefacedly, feel * shame, sense of shame, ashamed of <reflexive>]
      adj: [shamed]
    - value: shame 0.48, guilt 0.12, sadness 0.15, valence -0.5
      is: [stative]
      any: [shame]
    - value: shame 0.52, anger 0.15, disgust 0.12, valence -0.55
      is: [causative]
      any: [put * to shame, bring shame, bring disgrace, dishonour, dishonor]
      verb: [shame]
    - value: shame 0.4, disgust 0.35, anger 0.28, valence -0.65
      is: [causative]
      any: [shameful, shamefully, ignominious, ignominy]
    - value: shame 0.52, sadness 0.15, disgust 0.12, valence -0.62
      is: [stative]
      any: [in disgrace, lose face, loss of face, walk of shame]
      adj: [disgraced, dishonoured, dishonored]
    - value: shame 0.55, sadness 0.38, guilt 0.22, disgust 0.2, valence -0.75
      is: [stative]
      any: [self-loathing, self-hatred, self-hate, self-disgust, hate <reflexive>, loathe <reflexive>,
        despise <reflexive>, disgusted with <reflexive>, disgusted at <reflexive>, disappointed in <reflexive>,
        disappointed with <reflexive>]
    - value: shame 0.42, sadness 0.4, valence -0.65
      is: [stative]
      any: [feel worthless, feel a bit worthless, feel useless, feel a bit useless, feel * inadequate, feel * inferior,
        feel * unworthy, feel pathetic, feel a bit pathetic, feel ugly, feel a bit ugly, feel like a failure,
        feel like a loser, feel like a fraud, worthlessness, low self-esteem, inferiority complex,
        feel <degree> worthless, feel <degree> useless, feel <degree> pathetic, feel <degree> ugly]
    - value: shame 0.45, disgust 0.3, guilt 0.2, valence -0.58
      is: [stative]
      any: [feel dirty, feel cheap, feel unclean]
    - value: shame 0.25, fear 0.18, sadness 0.15, valence -0.38
      is: [stative]
      any: [self-doubt, doubt <reflexive>, impostor syndrome, imposter syndrome, inadequacy]
  embarrassment:
    doc: Discomfort at being seen amiss.
    is: [feeling]
    kind: embarrassment
    entries:
    - value: shame 0.7, valence -0.52
      is: [stative]
      any: [embarrassment, embarrassedly, embarassed, embarassment, embarrased, embarrass <reflexive>]
      adj: [embarrassed]
    - value: shame 0.65, valence -0.52
      is: [causative]
      any: [embarrass, embarrassing, embarrassingly, embarass, embarassing, embarrasing, make * blush]
    - value: shame 0.45, guilt 0.1, valence -0.3
      is: [stative]
      any: [abashed, sheepish, sheepishly, red-faced, discomfiture, chagrin, chagrined]
      adj: [discomfited, flustered]
    - value: shame 0.38, fear 0.08, valence -0.35
      is: [causative]
      any: [awkward, awkwardly, awkwardness, fluster]
    - value: shame 0.35, disgust 0.28, valence -0.45
      is: [causative]
      any: [cringeworthy, cringe-worthy, cringey, cringy, cringe-inducing, toe-curling, make * cringe,
        secondhand embarrassment, second-hand embarrassment]
    - value: shame 0.62, guilt 0.08, valence -0.52
      is: [stative, idiom]
      any: [feel stupid, feel a bit stupid, feel foolish, feel a bit foolish, feel silly, feel a bit silly, feel dumb,
        feel a bit dumb, feel ridiculous, feel a bit ridiculous, feel like a * idiot, feel like such an idiot,
        feel like an * idiot, feel like a * fool, feel like such a fool, feel a fool, feel such a fool,
        feel like a * moron, feel like such a moron, egg on * face, feel small, feel exposed, tail between * legs,
        feel <degree> stupid, feel <degree> foolish, feel <degree> silly, feel <degree> dumb, feel <degree> ridiculous]
    - value: shame 0.82, valence -0.68
      is: [stative, idiom]
      any: [die of embarrassment, die of shame, ground * swallow <me>, earth * swallow <me>, floor * swallow <me>,
        sink through the floor, sink into the ground, sink into the floor, crawl into a hole, crawl under a rock,
        never live * down, "can't show * face", "couldn't show * face", not know where to put <reflexive>]
    - value: shame 0.5, valence -0.42
      is: [stative, idiom]
      any: [not know where to look]
  humiliation:
    doc: Being brought low before others.
    is: [feeling]
    kind: humiliation
    entries:
    - value: shame 0.8, sadness 0.25, anger 0.22, valence -0.75
      is: [stative]
      any: [humiliation, abasement]
      adj: [humiliated, degraded, demeaned, belittled]
    - value: shame 0.85, surprise 0.1, valence -0.7
      is: [stative]
      any: [mortification]
      adj: [mortified]
    - value: shame 0.72, anger 0.25, sadness 0.2, valence -0.72
      is: [causative]
      any: [humiliate, humiliating, humiliatingly, mortify, mortifying]
    - value: shame 0.42, anger 0.32, disgust 0.25, valence -0.62
      is: [causative]
      any: [degrading, demean, demeaning, indignity, undignified, debasing]
    - value: shame 0.45, guilt 0.12, valence -0.38
      is: [stative, idiom]
      any: [eat humble pie, eat crow, swallow * pride, wounded pride, bruised ego, eat <possessive> words]
    - value: shame 0.42, anger 0.2, sadness 0.15, valence -0.48
      is: [causative, idiom]
      any: [hurt * pride, wound * pride, bruise * ego, take * down a peg, cut * down to size]
  shyness:
    doc: Unease at being noticed.
    is: [feeling]
    kind: shyness
    entries:
    - value: shame 0.32, fear 0.2, valence -0.18
      is: [stative]
      any: [shy, shyly, shyness, bashful, bashfully, bashfulness, diffident, diffidence, tongue-tied]
    - value: shame 0.45, fear 0.2, valence -0.38
      is: [stative]
      any: [self-conscious, self-consciously, self-consciousness, feel out of place, fish out of water, feel judged,
        socially awkward]
