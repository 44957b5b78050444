# Praise and blame of things.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-excellence:
    doc: Praise.
    is: [opinion]
    entries:
    - value: joy 0.48, surprise 0.08, valence 0.7
      any: [outstandingly, stupendously, phenomenally, sensationally, sublimely, superlatively, dazzlingly,
        majestically, wonderfulness, fantabulous, splendiferous, unequalled, unequaled, unsurpassable, unmatchable,
        incomparably, unforgettably, gorgeously, ravishingly, lusciously, lusciousness, paradisiacal, ambrosial]
    - value: joy 0.28, valence 0.5
      any: [impeccably, immaculately, faultlessly, flawlessness, spotlessly, laudably, estimable, impressiveness,
        brilliancy, virtuosity, bravura, artistry, inimitable, sumptuously, luxuriously, grandeur]
    - value: joy 0.28, valence 0.5
      any: [radiance, gracefulness, prettiness, prettily, comeliness, handsomeness, picturesquely, glamourous, panache,
        beaut, dishy, tastiness, succulence, toothsome, cherubic, angelically]
    - value: joy 0.14, valence 0.32
      any: [attractively, stylishly, stylishness, tastefully, handsomely, artfully, harmoniously, melodically,
        soulfully, dulcet, cogent, lucidly, concisely, succinct, memorably, usefully, usefulness]
    - value: joy 0.14, valence 0.32
      any: [handily, neatness, cleanliness, freshness, robustness, versatility, spaciousness, smoothness,
        satisfactorily, salubrious, salutary, luxuriant, svelte, adaptable, ethereal, urbane]
      adj: [dandy]
  near-nonsense:
    doc: Nonsense and bad art.
    is: [opinion]
    entries:
    - value: anger 0.36, disgust 0.24, valence -0.48
      any: [ludicrously, preposterously, ridiculousness, farcically, laughably, risible, egregious, blather, guff,
        malarky, hokum, boloney, humbug, buffoonery, gobbledygook, psychobabble, cockamamie, senselessness,
        pointlessness, derisory, copout]
    - value: anger 0.22, disgust 0.14, valence -0.36
      any: [prattle, blabber, jabbering, verbiage, palaver, bluster, puffery, pointlessly, uselessly, senselessly,
        mindlessly, illogically, irrationally, irrationality, fallacious]
    - value: anger 0.22, disgust 0.14, valence -0.36
      any: [specious, spurious, sophistry, pseudoscience, pseudoscientific, wrongheaded, shortsightedness, myopic,
        obtuse, misbegotten, unsubstantiated, fatuous, inanity, inanely]
    - value: disgust 0.22, anger 0.1, sadness 0.06, valence -0.4
      any: [pretentiousness, pretentiously, bombast, histrionic, histrionics, maudlin, treacly, mawkishness, schmaltz,
        shlock, hammy, overact, triteness, banality, vapidity, platitudinous]
    - value: disgust 0.22, anger 0.1, sadness 0.06, valence -0.4
      any: [trashiness, tackiness, gaudiness, garishly, garishness, ostentatiously, meretricious, tastelessness,
        cloyingly, unsightliness, unattractiveness, unlovely, uninviting, unsexy, rubbishy]
    - value: sadness 0.12, anger 0.06, disgust 0.06, valence -0.28
      any: [tediousness, boringness, dullness, blandness, drabness, unexciting, unmemorable, unspectacular,
        unstimulating, uncreative, untalented, unimaginatively, unconvincingly, unpersuasive, farfetched, repetitious]
    - value: sadness 0.12, anger 0.06, disgust 0.06, valence -0.28
      any: [mundane, middling, soporific, lamely, lameness, halfhearted, perfunctory, lackadaisical, graceless,
        unpolished, unsubtle, mishmash, incoherently, incoherence, unintelligible]
  near-faults:
    doc: What works badly or costs too much.
    is: [opinion]
    entries:
    - value: anger 0.32, disgust 0.12, sadness 0.08, valence -0.5
      any: [unuseable, unserviceable, shoddiness, defectiveness, faultiness, bugginess, incompetently, incompetency,
        ineptly, ineptness, amateurishly, amateurishness, unhelpfully, unhelpfulness, extortionately, exorbitantly,
        usurious, boondoggle, earsplitting]
    - value: anger 0.16, sadness 0.08, valence -0.34
      any: [unreliability, undependable, unresponsiveness, inoperative, unworkable, unmanageable, impracticality,
        ineffectual, ineffectively, ineffectiveness, inefficiency, inefficiently, inaccuracy, inaccurately,
        inconsistency, unsatisfactorily, flimsily, shabbily, shabbiness, haphazardly, slowness, rigamarole,
        wastefulness]
    - value: anger 0.16, sadness 0.08, valence -0.34
      any: [wastefully, prohibitively, disorganization, disorganisation, unorganized, uninformative, unproductive,
        dysfunctional, haywire, misfire, overcook, obtrusive, intrusiveness, cacophonous, inopportune, inauthentic,
        undesired, improperly, erroneously, mislabeled, inaccessible, skimp, valueless]
