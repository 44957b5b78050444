# Words of fear and danger.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-fear:
    doc: Fear and nervousness, felt or shown.
    is: [feeling, stative]
    kind: fear
    entries:
    - value: fear 0.48, valence -0.44
      any: [apprehensiveness, fretfulness, jitteriness, jumpiness, skittishness, edginess, tenseness, timorousness,
        overanxious, paranoiac, uncomfortableness, fainthearted]
    - value: fear 0.3, surprise 0.08, anger 0.08, valence -0.3
      any: [hysterics, tizzy, skittishly, timidness, untrusting, suspiciousness, chary]
      noun: [frenzy]
    - value: fear 0.15, shame 0.06, valence -0.12
      any: [hesitance, hesitancy, hesitatingly, uncertainly, gingerly, cautiousness, haltingly, indecision,
        indecisiveness, restive, watchful, vigilant, vigilance, furtive, furtively, hectic, frenetic, waver, wavering]
  near-shaking:
    doc: The body in fear.
    is: [sign]
    entries:
    - value: fear 0.36, valence -0.34
      any: [hyperventilation, quavering, shakiness, shivery, shuddery, palpitate, palpitating]
    - value: fear 0.16, sadness 0.05, valence -0.18
      any: [paleness, pallor, pallid, unsteadily, unsteadiness, breathless, breathlessness, lightheadedness, clammily,
        totter, stiffen, writhe, writhing, convulse, convulsively, yowl, motionless]
  near-frightening:
    doc: What frightens or unsettles.
    is: [feeling, causative]
    kind: fear
    entries:
    - value: fear 0.48, disgust 0.42, surprise 0.08, valence -0.68
      any: [gruesome, gruesomely, gruesomeness, grisly, macabre, ghoulish, ghastliness]
    - value: fear 0.4, surprise 0.14, valence -0.4
      any: [eeriness, disquietingly, fearsomely, dauntingly, forbiddingly, ghostlike, wraithlike, baneful, inauspicious]
  near-danger:
    doc: Threats.
    is: [danger]
    entries:
    - value: fear 0.42, sadness 0.08, valence -0.44
      any: [precariousness, hazardously, dangerousness, jeopardy, imperil, endangerment, deadliness, lethality, parlous,
        defenselessness, ferociously, ferocity, ferociousness, aflame, afire, hellfire]
      adj: [dire]
    - value: fear 0.42, sadness 0.26, valence -0.58
      any: [asphyxia, anaphylactic, unconsciousness, neurotoxin, ricin, botulinum, landslip, lahar, temblor, maelstrom,
        windstorm]
    - value: fear 0.32, disgust 0.12, valence -0.34
      any: [lycanthrope, satanic, diabolically, demoniac, cannibalistic, dystopian, insidious, predatory, crazed,
        maniacal, maniacally, pyromaniac]
    - value: fear 0.24, disgust 0.08, surprise 0.06, valence -0.22
      any: [wraith, phantasm, diabolic, succubus, incubus, necromancer, necromancy, revenant]
    - value: fear 0.2, valence -0.22
      any: [dicey, chancy, riskiness, undefended, precipitous, vertiginous, portend, portent, portentous, forewarning,
        skulk, interloper, interrogator, inquisition, detainment, riotous, anarchic, destabilization]
    - value: fear 0.2, valence -0.22
      any: [destabilisation, inundate, cyclonic, turbulent, tumultuous, uncontrollable, inescapable, irreversible,
        implacable, grimly, grimness, bottomless, lightless, inhospitable, stressor, nemesis, pernicious, implosion]
    - value: fear 0.14, anger 0.04, valence -0.14
      is: [weapon]
      any: [semiautomatic, derringer, nightstick, projectile, thermonuclear, gelignite, gunslinger, sharpshooter,
        firepower, ordnance, incendiary, hatchet, cleaver, sledgehammer]
    - value: fear 0.08, valence -0.07
      is: [association]
      any: [commotion, imminence, unpredictability, uncontrolled, oncoming, darken, darkened, flammability, inflammable,
        vulnerability, susceptible, precautionary, unguarded, urgency, hurried, hastily, predation]
  near-illness:
    doc: Diseases and injuries.
    is: [illness, misfortune]
    entries:
    - value: fear 0.38, sadness 0.36, valence -0.64
      any: [malignancy, adenocarcinoma, osteosarcoma, neuroblastoma, glioma, myeloma, septicemia, septicaemia, aneurism,
        infarction, quadriplegia, paraplegia, incurably, debilitating, disfiguration, necrosis, poliomyelitis,
        cardiomyopathy, paralyze, paralyse]
    - value: fear 0.24, sadness 0.18, valence -0.4
      any: [precancerous, neoplasm, pneumothorax, endocarditis, hematoma, haematoma, thrombus, fibrillation,
        tachycardia, encephalopathy, hypothermic, preeclampsia, pertussis, malarial, bubonic, virulence, concuss,
        incapacitated, psychosis, amnesia, intubation, tracheotomy, craniotomy, lumpectomy]
    - value: sadness 0.15, fear 0.1, valence -0.3
      any: [infirm, infirmity, frailty, frailness, feebleness, debility, debilitated, arthritic, neuralgia, neuropathy,
        gastritis, colitis, cystitis, diverticulitis]
    - value: sadness 0.15, fear 0.1, valence -0.3
      any: [strep, mononucleosis, febrile, twinge, faintness, sleeplessness, indigestion, constipated, dermatitis,
        abrasion, dislocation]
      adj: [scarred, battered]
      noun: [shingles]
