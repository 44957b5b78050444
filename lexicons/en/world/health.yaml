# Diseases, injuries and medicine.
classes:
  grave-disease:
    doc: Diseases that kill or do lasting harm.
    is: [illness, misfortune]
    entries:
    - value: sadness 0.42, fear 0.42, valence -0.7
      any: [cancer, cancerous, leukemia, leukaemia, lymphoma, melanoma, carcinoma, tumor, tumour, malignant,
        metastasis, terminal illness, terminally ill, incurable, inoperable]
    - value: fear 0.45, sadness 0.38, surprise 0.12, valence -0.7
      any: [heart attack, cardiac arrest, heart failure, kidney failure, liver failure, organ failure, aneurysm,
        brain damage, brain hemorrhage, have a stroke, suffer a stroke, coma, comatose, life support,
        critical condition, sepsis]
    - value: sadness 0.38, fear 0.24, valence -0.58
      any: [dementia, "alzheimer's", alzheimer, "parkinson's", multiple sclerosis, cystic fibrosis, heart disease,
        cirrhosis, emphysema, degenerative, paralysis]
    - value: fear 0.26, sadness 0.2, valence -0.44
      any: [disease, seizure, convulsion, blood clot, thrombosis, embolism, pneumonia, meningitis, appendicitis,
        anaphylaxis, hypothermia, heatstroke, relapse]
    - value: sadness 0.15, fear 0.14, valence -0.3
      any: [diabetes, asthma, arthritis, hypertension, anemia, anaemia, bronchitis, ailment, malady, affliction,
        syndrome, ulcer, hernia, kidney stone, osteoporosis]
    - value: sadness 0.4, fear 0.4, valence -0.68
      any: [brain tumor, brain tumour, sarcoma, glioblastoma, metastatic, metastasize, metastasise, vegetative state,
        respiratory failure, septic shock, motor neurone disease, muscular dystrophy, terminal cancer]
    - value: sadness 0.22, fear 0.2, valence -0.4
      any: [angina, arrhythmia, coronary, peritonitis, pancreatitis, encephalitis, epilepsy, lupus, fibromyalgia,
        endometriosis, glaucoma, jaundice, lyme disease, kidney disease, liver disease, lung disease, autoimmune,
        chronic pain, chronic illness]
    - value: sadness 0.12, fear 0.08, valence -0.24
      any: [eczema, psoriasis, gout, sciatica, tinnitus, vertigo, cataract, gallstone, tonsillitis, sinusitis,
        tendonitis, rheumatism, colic, dehydration, high blood pressure, cyst]
  contagion:
    doc: Infections and epidemics.
    is: [illness, danger]
    entries:
    - value: fear 0.42, sadness 0.25, disgust 0.08, valence -0.6
      is: [disaster]
      any: [epidemic, pandemic, plague, outbreak, contagion, black death, bubonic plague]
    - value: fear 0.36, sadness 0.22, disgust 0.12, valence -0.56
      any: [ebola, cholera, smallpox, malaria, tuberculosis, typhoid, typhus, polio, rabies, anthrax, dengue, zika,
        sars, hiv, hepatitis, diphtheria, tetanus, leprosy, bird flu, swine flu, superbug, yellow fever]
    - value: fear 0.24, sadness 0.12, disgust 0.1, valence -0.38
      any: [virus, coronavirus, covid, infection, infect, contagious, infectious, pathogen, measles, mumps, influenza,
        whooping cough, virulent, quarantine, lockdown]
    - value: disgust 0.32, fear 0.2, sadness 0.08, valence -0.48
      is: [filth]
      any: [salmonella, listeria, dysentery, food poisoning, syphilis, gonorrhea, herpes, chlamydia, gangrene,
        parasite, tapeworm, scabies, abscess, flesh-eating, norovirus]
    - value: fear 0.1, disgust 0.1, valence -0.16
      is: [association]
      any: [bacteria, germ, chickenpox, allergen]
    - value: fear 0.28, sadness 0.14, disgust 0.1, valence -0.44
      any: [monkeypox, mpox, scarlet fever, rubella, scurvy, botulism, mrsa, mad cow disease, west nile virus,
        superspreader, drug-resistant, antibiotic resistance, communicable, pox, feverish]
  bodily-injury:
    doc: Wounds and injuries.
    is: [illness, misfortune]
    entries:
    - value: sadness 0.26, fear 0.24, valence -0.48
      is: [harm]
      any: [injury, injure, fracture, concussion, dislocate, laceration, whiplash, frostbite, scald, broken bone]
      noun: [wound]
    - value: sadness 0.38, fear 0.35, disgust 0.14, valence -0.66
      is: [harm]
      any: [amputate, amputation, disfigure, disfigurement, mangle, hemorrhage, haemorrhage, internal bleeding,
        gunshot wound, stab wound, head injury, spinal injury, third-degree burn]
    - value: fear 0.26, disgust 0.18, sadness 0.14, valence -0.42
      any: [bleed, bleeding, bloodied, bloodstained, gash, blood loss, pool of blood]
    - value: sadness 0.12, fear 0.07, valence -0.24
      any: [sprain, bruise, blister, scar, swelling, crutch, lesion, inflammation]
    - value: fear 0.38, disgust 0.24, sadness 0.14, anger 0.12, valence -0.58
      is: [danger, harm]
      any: [poison, poisoning, poisonous, venom, venomous, cyanide, arsenic, carbon monoxide, snakebite]
    - value: sadness 0.26, fear 0.22, disgust 0.08, valence -0.46
      any: [contusion, puncture wound, flesh wound, open wound, torn ligament, slipped disc, broken neck, broken leg,
        broken arm, broken rib, fractured skull, collapsed lung, black eye, unconscious, lose consciousness,
        tourniquet]
  medicine:
    doc: Treatment and recovery.
    entries:
    - value: fear 0.27, sadness 0.25, valence -0.42
      is: [association]
      any: [intensive care, icu, emergency room, ambulance, hospitalise, hospitalize, hospitalisation,
        hospitalization, chemotherapy, chemo, hospice, ventilator, dialysis, palliative, radiotherapy]
    - value: fear 0.18, sadness 0.1, valence -0.22
      is: [association]
      any: [surgery, biopsy, hospital, diagnosis, diagnose, stretcher, paramedic, operating room, operating theatre,
        transfusion, side effect, complication, resuscitate]
    - value: fear 0.08, valence -0.08
      is: [association]
      any: [symptom, injection, syringe, anesthesia, anaesthetic, scalpel, surgeon, clinic, blood test, prognosis,
        transplant, painkiller]
    - value: joy 0.42, surprise 0.1, valence 0.58
      is: [achievement]
      any: [cancer-free, remission, full recovery, clean bill of health, miracle cure, beat cancer]
    - value: joy 0.22, valence 0.38
      any: [cure, heal, healing, recuperate, antidote, convalesce, curable, treatable, benign, wonder drug]
    - value: joy 0.08, valence 0.18
      is: [association]
      any: [remedy, wellness, wellbeing, well-being, longevity, immunity, nutritious, rehabilitation, eradicate]
    - value: fear 0.2, sadness 0.1, valence -0.26
      is: [association]
      any: [open-heart surgery, brain surgery, bypass surgery, mastectomy, hysterectomy, intubate, defibrillator, cpr,
        feeding tube, catheter, lumbar puncture, spinal tap, oncologist, oncology, triage, isolation ward,
        trauma center]
