# Praise and blame of things.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-excellence:
    doc: Praise.
    is: [opinion]
    entries:
    - value: joy 0.48, surprise 0.08, valence 0.7
      any: [stupendously, sensationally, superlatively, dazzlingly, majestically, wonderfulness, unsurpassable,
        unmatchable, incomparably, unforgettably, gorgeously, ravishingly, lusciously, lusciousness, paradisiacal]
    - value: joy 0.28, valence 0.5
      any: [flawlessness, laudably, impressiveness, brilliancy, inimitable, sumptuously, luxuriously, gracefulness,
        comeliness, handsomeness, picturesquely, glamourous, panache, beaut, dishy, succulence, cherubic, angelically]
    - value: joy 0.14, valence 0.32
      any: [stylishness, melodically, soulfully, lucidly, concisely, succinct, memorably, handily, neatness, robustness,
        spaciousness, salubrious, luxuriant, adaptable, urbane]
  near-nonsense:
    doc: Nonsense and bad art.
    is: [opinion]
    entries:
    - value: anger 0.36, disgust 0.24, valence -0.48
      any: [ludicrously, preposterously, ridiculousness, farcically, malarky, hokum, boloney, buffoonery, senselessness,
        pointlessness, copout]
    - value: anger 0.22, disgust 0.14, valence -0.36
      any: [prattle, blabber, jabbering, verbiage, palaver, bluster, puffery, illogically, irrationally, irrationality,
        fallacious, specious, spurious, sophistry, pseudoscience, pseudoscientific, shortsightedness, myopic,
        unsubstantiated, inanity, inanely]
    - value: disgust 0.22, anger 0.1, sadness 0.06, valence -0.4
      any: [pretentiously, bombast, histrionic, histrionics, mawkishness, shlock, overact, triteness, banality,
        vapidity, trashiness, gaudiness, garishness, ostentatiously, meretricious, tastelessness, cloyingly,
        unsightliness, unattractiveness, uninviting, unsexy, rubbishy]
    - value: sadness 0.12, anger 0.06, disgust 0.06, valence -0.28
      any: [tediousness, boringness, dullness, drabness, unstimulating, uncreative, untalented, unimaginatively,
        unconvincingly, unpersuasive, farfetched, mundane, lamely, lameness, perfunctory, lackadaisical, unsubtle,
        mishmash, incoherently, incoherence]
  near-faults:
    doc: What works badly or costs too much.
    is: [opinion]
    entries:
    - value: anger 0.32, disgust 0.12, sadness 0.08, valence -0.5
      any: [unuseable, unserviceable, defectiveness, faultiness, bugginess, incompetency, ineptness, amateurishly,
        amateurishness, unhelpfulness, extortionately, exorbitantly, usurious, boondoggle]
    - value: anger 0.16, sadness 0.08, valence -0.34
      any: [undependable, unresponsiveness, inoperative, unmanageable, impracticality, ineffectiveness, inefficiency,
        flimsily, rigamarole, wastefulness, prohibitively, disorganization, disorganisation, unorganized, dysfunctional,
        haywire, overcook, obtrusive, intrusiveness, inauthentic, undesired, inaccessible, skimp, valueless]
