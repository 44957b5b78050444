# Diseases, injuries and medicine.
classes:
  grave-disease:
    doc: Diseases that kill or do lasting harm.
    is: [illness, misfortune]
    entries:
    - value: sadness 0.42, fear 0.42, valence -0.7
      any: [cancer, cancerous, leukemia, leukaemia, lymphoma, melanoma, carcinoma, metastasis]
    - value: fear 0.45, sadness 0.38, surprise 0.12, valence -0.7
      any: [heart attack, cardiac arrest, heart failure, kidney failure, liver failure, organ failure, aneurysm,
        brain damage, brain hemorrhage, have a stroke, suffer a stroke, coma, comatose, critical condition, sepsis]
    - value: sadness 0.38, fear 0.24, valence -0.58
      any: [dementia, "alzheimer's", alzheimer, "parkinson's", multiple sclerosis, cystic fibrosis, heart disease,
        cirrhosis, emphysema, degenerative, paralysis]
    - value: fear 0.26, sadness 0.2, valence -0.44
      any: [disease, thrombosis, embolism, pneumonia, meningitis, hypothermia]
    - value: sadness 0.15, fear 0.14, valence -0.3
      any: [diabetes, asthma, arthritis, hypertension, anemia, anaemia, bronchitis, malady, syndrome, hernia,
        osteoporosis]
    - value: sadness 0.4, fear 0.4, valence -0.68
      any: [brain tumor, brain tumour, sarcoma, glioblastoma, metastatic, metastasize, metastasise, vegetative state,
        respiratory failure, septic shock, motor neurone disease, muscular dystrophy]
    - value: sadness 0.22, fear 0.2, valence -0.4
      any: [angina, arrhythmia, coronary, peritonitis, pancreatitis, encephalitis, epilepsy, lupus, fibromyalgia,
        endometriosis, glaucoma, jaundice, lyme disease, kidney disease, liver disease, lung disease, autoimmune,
        chronic illness]
    - value: sadness 0.12, fear 0.08, valence -0.24
      any: [eczema, psoriasis, gout, sciatica, tinnitus, cataract, gallstone, tonsillitis, sinusitis, tendonitis,
        rheumatism, colic, dehydration, high blood pressure]
  contagion:
    doc: Infections and epidemics.
    is: [illness, danger]
    entries:
    - value: fear 0.42, sadness 0.25, disgust 0.08, valence -0.6
      is: [disaster]
      any: [contagion, black death, bubonic plague]
    - value: fear 0.28, sadness 0.18, surprise 0.06, valence -0.46
      is: [disaster]
      any: [outbreak, epidemic, pandemic, plague]
    - value: fear 0.36, sadness 0.22, disgust 0.12, valence -0.56
      any: [ebola, cholera, smallpox, malaria, tuberculosis, typhoid, typhus, polio, rabies, anthrax, dengue, zika, hiv,
        hepatitis, diphtheria, leprosy, bird flu, swine flu, superbug, yellow fever]
    - value: fear 0.24, sadness 0.08, disgust 0.06, valence -0.34
      any: [tetanus]
    - value: fear 0.24, sadness 0.12, disgust 0.1, valence -0.38
      any: [virus, coronavirus, covid, infection, infect, contagious, infectious, pathogen, measles, mumps, influenza,
        whooping cough, virulent, quarantine, lockdown]
    - value: disgust 0.32, fear 0.2, sadness 0.08, valence -0.48
      is: [filth]
      any: [salmonella, listeria, syphilis, gonorrhea, herpes, chlamydia, flesh-eating, norovirus]
    - value: fear 0.1, disgust 0.1, valence -0.16
      is: [association]
      any: [chickenpox, allergen]
    - value: fear 0.28, sadness 0.14, disgust 0.1, valence -0.44
      any: [monkeypox, mpox, scarlet fever, rubella, scurvy, botulism, mrsa, mad cow disease, west nile virus,
        superspreader, drug-resistant, antibiotic resistance, communicable, pox, feverish]
  bodily-injury:
    doc: Wounds and injuries.
    is: [illness, misfortune]
    entries:
    - value: sadness 0.26, fear 0.24, valence -0.48
      is: [harm]
      any: [laceration]
      noun: [wound]
    - value: sadness 0.38, fear 0.35, disgust 0.14, valence -0.66
      is: [harm]
      any: [amputation, disfigure, disfigurement, mangle, internal bleeding, gunshot wound, stab wound, head injury,
        spinal injury, third-degree burn]
    - value: fear 0.26, disgust 0.18, sadness 0.14, valence -0.42
      any: [blood loss]
    - value: fear 0.38, disgust 0.24, sadness 0.14, anger 0.12, valence -0.58
      is: [danger, harm]
      any: [poison, poisoning, cyanide, arsenic, carbon monoxide]
    - value: sadness 0.26, fear 0.22, disgust 0.08, valence -0.46
      any: [contusion, puncture wound, flesh wound, slipped disc, broken neck, broken rib, fractured skull,
        collapsed lung, tourniquet]
  medicine:
    doc: Treatment and recovery.
    is: [event]
    entries:
    - value: fear 0.27, sadness 0.25, valence -0.42
      is: [association]
      any: [hospitalisation, hospitalization, dialysis, radiotherapy]
    - value: fear 0.18, sadness 0.1, valence -0.22
      is: [association]
      any: [transfusion]
    - value: fear 0.08, valence -0.08
      is: [association]
      any: [prognosis, transplant, painkiller]
    - value: joy 0.42, surprise 0.1, valence 0.58
      is: [achievement]
      any: [remission, miracle cure, beat cancer]
    - value: joy 0.22, valence 0.38
      any: [cure, healing, recuperate, antidote, convalesce, curable, treatable, wonder drug]
    - value: joy 0.08, valence 0.18
      is: [association]
      any: [remedy, wellness, wellbeing, longevity, immunity, rehabilitation, eradicate]
      noun: [well-being]
    - value: fear 0.2, sadness 0.1, valence -0.26
      is: [association]
      any: [open-heart surgery, brain surgery, bypass surgery, mastectomy, hysterectomy, intubate, defibrillator,
        feeding tube, lumbar puncture, spinal tap, oncologist, oncology, triage, isolation ward, trauma center]
