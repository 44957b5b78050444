# Words of guilt and shame.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-guilt:
    doc: Guilt and making amends.
    is: [feeling, stative]
    kind: guilt
    entries:
    - value: guilt 0.55, sadness 0.18, shame 0.15, valence -0.42
      any: [contriteness, expiate, expiation]
    - value: guilt 0.34, sadness 0.06, valence -0.18
      noun: [apology]
  near-fault:
    doc: Faults and slips.
    is: [blunder]
    entries:
    - value: guilt 0.36, shame 0.22, valence -0.42
      any: [blameworthy, blamable, blameable, remiss, neglectful, sinfulness, indiscretion, backslide, backsliding,
        overindulgence]
    - value: shame 0.3, guilt 0.22, anger 0.1, valence -0.44
      any: [fuckup, screwup, cockup, clanger, bodge]
    - value: guilt 0.14, shame 0.14, valence -0.22
      any: [miscalculation, miscue, misspeak, mispronunciation, solecism, peccadillo, inadvertence, inadvertent,
        unintentional, mislay, misread, misinterpret, misconstrue, omission, overreaction]
      adj: [mistaken]
    - value: guilt 0.14, shame 0.14, valence -0.22
      any: [tardiness, truant, procrastinator, rashness, foolhardiness, imprudent, injudicious, naively, naivety,
        naivete, gullibility, forgetfulness, absentminded, inattention, underachieve]
  near-shame:
    doc: Shame and shyness.
    is: [feeling, stative]
    kind: shame
    entries:
    - value: shame 0.55, sadness 0.18, guilt 0.12, valence -0.56
      any: [shamefulness, ignominiously, ingloriously, hangdog, unworthiness, abjection, sheepishness]
    - value: shame 0.32, sadness 0.18, valence -0.44
      any: [unworthy, inferiority, inglorious, disrepute, infamy, debasement, abase, emasculate, emasculated, pariah]
    - value: shame 0.17, fear 0.08, valence -0.14
      any: [clumsiness, gawkiness, ungraceful, maladroit, stutter, diffidently, meekly, unassertive, nakedness,
        unclothed, taboo]
