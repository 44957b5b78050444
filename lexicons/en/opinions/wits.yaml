# Intelligence, skill and the want of them.
classes:
  cleverness:
    doc: Clever and able.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.4, surprise 0.08, interest 0.08, valence 0.65
      any: [genius, talented, gifted, prodigy, brainiac, whiz]
    - value: joy 0.24, interest 0.08, valence 0.48
      any: [clever, intelligent, brainy, astute, quick-witted, sharp-witted, resourceful, savvy, cleverly, ingenuity,
        eloquent]
      adj: [smart]
    - value: joy 0.16, valence 0.42
      any: [wise, wisely, wisdom, sensible, skilled, skillful, skilful, skillfully, adept, competent, proficient, deft,
        accomplished, talent, erudite, expertly, well-read, well-informed, well spoken, prowess]
    - value: joy 0.06, valence 0.25
      any: [logical, rational, prudent, shrewd, sane, plausible, credible, valid]
    - value: joy 0.1, valence 0.3
      any: [flair]
  stupidity:
    doc: Stupid and foolish.
    is: [opinion]
    kind: contempt
    entries:
    - value: anger 0.45, disgust 0.22, shame 0.12, valence -0.62
      any: [stupid, stupidity, stupidly, dumb]
    - value: anger 0.54, disgust 0.28, valence -0.7
      any: [idiotic, moronic, imbecilic, asinine, idiocy, brainless, braindead, brain-dead, stupidest, dumbest,
        cretinous, dumb as a rock, dumb as a post]
    - value: anger 0.38, disgust 0.24, valence -0.55
      any: [ignorant, clueless, dim-witted, dimwitted, witless, mindless, boneheaded, empty-headed, thick-headed,
        delusional, deluded, ignorance]
    - value: anger 0.19, disgust 0.15, valence -0.28
      any: [out of touch]
    - value: anger 0.18, shame 0.22, disgust 0.12, guilt 0.1, valence -0.42
      any: [foolish, foolishly, foolishness, folly, unwise, ill-advised, foolhardy, daft, harebrained]
    - value: anger 0.24, disgust 0.14, valence -0.4
      any: [illogical, irrational, senseless, misguided, short-sighted, shortsighted, uninformed, unintelligent,
        uneducated, ill-conceived, make no sense]
    - value: shame 0.12, disgust 0.1, anger 0.08, valence -0.25
      any: [naive, naïve, gullible, scatterbrained, ditzy, dopey, clumsy, klutz, forgetful, absent-minded, bumbling,
        talentless]
    - value: joy 0.16, shame 0.12, valence -0.05
      any: [silly, silliness]
    - value: surprise 0.3, anger 0.12, fear 0.06, valence -0.12
      any: [crazy, insane, bonkers, batshit]
      adj: [nuts]
    - value: anger 0.28, disgust 0.26, fear 0.18, valence -0.52
      any: [deranged, unhinged, demented, off * rocker, lose the plot, screw loose, sick in the head]
