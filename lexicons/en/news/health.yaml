# What the reader of a headline feels at words of disease and medicine. The values are model-labelled.
classes:
  news-health:
    doc: Disease and medicine.
    is: [illness]
    entries:
    - value: fear 0.5, sadness 0.32, disgust 0.16, surprise 0.12, valence -0.56
      is: [danger]
      any: [outbreak, epidemic, pandemic, plague, bird flu, swine flu, ebola, cholera, sars, superbug, mad cow,
        coronavirus, covid]
    - value: sadness 0.44, fear 0.42, surprise 0.06, disgust 0.05, valence -0.52
      any: [cancer, tumor, tumour, leukemia, heart attack, stroke, hiv, alzheimer, "alzheimer's", dementia,
        heart disease, terminally ill]
      noun: [aids]
    - value: fear 0.36, sadness 0.28, disgust 0.14, surprise 0.07, valence -0.44
      any: [disease, virus, infection, infect, flu, measles, malaria, tuberculosis, polio, meningitis, hepatitis,
        dengue, rabies, pneumonia, fever, contagious, quarantine]
    - value: fear 0.4, disgust 0.34, sadness 0.24, anger 0.2, surprise 0.14, valence -0.56
      is: [danger]
      any: [poison, poisoning, toxin, contaminate, contamination, tainted, salmonella, e. coli, radiation, radioactive,
        asbestos]
    - value: sadness 0.34, fear 0.2, surprise 0.05, valence -0.4
      any: [ill, illness, sick, ailing, pain, disorder, miscarriage, diabetes, asthma, diagnose, diagnosis, infertility,
        anorexia]
    - value: sadness 0.2, fear 0.16, disgust 0.06, surprise 0.06, valence -0.26
      any: [obesity, obese, overweight]
    - value: disgust 0.2, fear 0.18, sadness 0.08, surprise 0.06, valence -0.26
      any: [bacteria, germ, parasite]
    - value: sadness 0.15, fear 0.14, surprise 0.06, valence -0.15
      any: [hospital, surgery, ambulance, symptom, blood, allergy, cholesterol, insomnia, side effect]
      noun: [patient]
    - value: joy 0.45, surprise 0.28, valence 0.52
      is: [achievement]
      any: [cure, heal, remission, cancer-free, eradicate]
    - value: joy 0.18, surprise 0.12, fear 0.07, sadness 0.04, valence 0.18
      any: [vaccine, treatment, therapy, transplant, remedy, prevent, prevention, stem cell]
    - value: joy 0.08, surprise 0.05, fear 0.04, valence 0.1
      any: [health, doctor, medical, medicine, nurse, diet, exercise, fitness, vitamin, pill, sleep]
    - value: fear 0.5, sadness 0.32, disgust 0.14, surprise 0.14, anger 0.04, valence -0.56
      any: [avian flu, avian influenza, influenza, h5n1, h1n1, smallpox, typhoid, typhus, yellow fever, zika, west nile,
        mrsa, norovirus, foot and mouth, legionnaires, drug resistant, flesh eating, contagion, infectious,
        deadly virus, killer virus, health scare, health crisis, health risk, health threat, health warning,
        health hazard, incurable, untreatable, pathogen, scourge, pestilence, tb, leprosy, diphtheria, whooping cough,
        mumps]
    - value: sadness 0.46, fear 0.4, surprise 0.08, anger 0.03, disgust 0.03, valence -0.52
      any: [breast cancer, lung cancer, prostate cancer, skin cancer, colon cancer, cervical cancer, ovarian cancer,
        brain cancer, brain tumor, brain tumour, leukaemia, lymphoma, melanoma, malignant, cancerous, metastatic,
        terminal illness, heart failure, kidney failure, liver failure, organ failure, cardiac arrest, aneurysm,
        blood clot, "parkinson's", parkinson, multiple sclerosis, cystic fibrosis, birth defect, stillbirth, crib death,
        cot death, sepsis, emphysema, cirrhosis, degenerative, debilitating, deformity, deformed]
    - value: sadness 0.27, fear 0.22, surprise 0.09, disgust 0.04, anger 0.03, valence -0.34
      any: [ailment, sickness, syndrome, chronic, arthritis, osteoporosis, epilepsy, seizure, migraine, hypertension,
        high blood pressure, heart problem, health problem, ill health, poor health, anemia, anaemia, ulcer, bronchitis,
        memory loss, hearing loss, blindness, mental illness, schizophrenia, psychosis, ptsd, eating disorder, bulimia,
        anorexic, self harm, infertile, impotence, premature, complication, frail, bedridden, unwell, fall ill,
        taken ill, uninsured, misdiagnose, impair, impairment, chemotherapy, chemo, dialysis, amnesia]
    - value: sadness 0.13, fear 0.12, surprise 0.08, disgust 0.05, anger 0.02, valence -0.18
      any: [headache, fatigue, sleepless, sleep deprivation, snore, snoring, cough, sneeze, rash, acne, baldness,
        hair loss, back pain, heartburn, hay fever, allergic, blood pressure, weight gain, sedentary, junk food,
        trans fat, fatty, fat, sugary, painkiller, antidepressant, sleeping pill, tooth decay, cavity, wrinkle, sunburn,
        dehydration, jet lag, emergency room, biopsy, nursing home, inflammation]
    - value: fear 0.38, disgust 0.36, sadness 0.22, anger 0.2, surprise 0.16, valence -0.54
      any: [food poisoning, e coli, listeria, botulism, carcinogen, carcinogenic, cancer causing, arsenic, cyanide,
        mercury poisoning, lead poisoning, lead paint, dioxin, polonium, poisoned, toxicity, fumes, carbon monoxide,
        contaminant, adulterated, unsanitary, laced, taint, melamine, nuclear waste, toxic waste, radiation leak]
    - value: disgust 0.32, fear 0.16, surprise 0.14, sadness 0.08, anger 0.03, valence -0.28
      any: [diarrhea, diarrhoea, herpes, syphilis, gonorrhea, chlamydia, std, lice, bedbug, bed bug, flea, tapeworm,
        worm, fungus, mosquito, leech, vermin, rodent, infest, infested, pest, pus, vomiting, mould, mouldy, moldy]
    - value: joy 0.46, surprise 0.34, fear 0.05, sadness 0.03, valence 0.5
      any: [cure for, new drug, new treatment, new therapy, new vaccine, new hope, wonder drug, miracle drug,
        show promise, hold promise, offer hope, give hope, raise hope, life saving, restore * sight, regain * sight,
        walk again, full recovery, clean bill of health, beat cancer, live longer, longer life, extend * life,
        prolong * life, out of hospital, leave hospital, released from hospital, out of danger, on the mend,
        wake from coma, pain free, antidote, regenerate, regrow]
    - value: joy 0.26, surprise 0.18, fear 0.05, sadness 0.03, valence 0.28
      any: [health benefit, good for, healthier, healthful, longevity, life expectancy, wellness, well being, wellbeing,
        antioxidant, anti aging, weight loss, lose weight, slim down, get fit, quit smoking, smoke free, immunize,
        immunise, immunization, vaccinate, vaccination, inoculate, early detection, pain relief, recuperate,
        rehabilitation, healing, therapeutic, organ donor, blood donor, gene therapy, bionic, prosthetic, brain power,
        brainpower, stable condition, doing well, alleviate]
    - value: surprise 0.11, joy 0.09, fear 0.06, sadness 0.03, valence 0.07
      any: [clinic, surgeon, physician, medic, dentist, pharmacy, medication, prescription, antibiotic, aspirin, statin,
        insulin, hormone, supplement, nutrition, nutrient, protein, calorie, workout, yoga, meditation, acupuncture,
        massage, herbal, screening, checkup, scan, blood test, clinical trial, health care, healthcare, immune,
        fertility, ivf, breastfeeding, breast feeding, treat, caffeine, vegetable, vegetarian, fiber, calcium, heart,
        placebo]
    - value: surprise 0.26, disgust 0.12, fear 0.09, joy 0.04, sadness 0.04, anger 0.02, valence -0.04
      any: [plastic surgery, cosmetic surgery, liposuction, botox, facelift, breast implant, face transplant,
        sex change, circumcision, sperm, embryo, fetus, foetus, surrogate, test tube, genetically modified,
        designer baby, conjoined, cryogenic]
    - value: surprise 0.08, fear 0.06, sadness 0.06, anger 0.04, disgust 0.04, valence -0.08
      noun: [operation]
    - value: joy 0.32, surprise 0.28, fear 0.08, sadness 0.05, valence 0.34
      any: [lower risk, reduced risk, less risk, lower * risk, cut * risk, reduce * risk, protect against, protect from,
        guard against, fight off, stop smoking, kick * habit, survival rate, cancer drug, cancer vaccine,
        cancer treatment, cancer therapy, cancer survivor, aids drug, aids vaccine, hiv vaccine, flu vaccine, flu shot,
        malaria vaccine, kill * cancer, kill * tumor, kill * germ, kill * bacteria, cancer fighting, heart healthy,
        protective]
    - value: fear 0.4, sadness 0.24, surprise 0.18, anger 0.08, disgust 0.04, valence -0.42
      any: [higher risk, greater risk, increased risk, high risk, raise * risk, increase * risk, boost * risk,
        double * risk, cancer risk, heart risk, stroke risk, death risk, bad for, harmful to, shorten * life,
        early death, premature death]
    - value: sadness 0.16, fear 0.14, surprise 0.08, anger 0.03, disgust 0.03, valence -0.18
      any: [kidney, liver, lung, prostate, artery, clot, cardiac, psychiatric, mental health, diabetic, asthmatic,
        sufferer, mutate, mutation, abnormal, abnormality, resistant, transmission, exposure, infected, diseased,
        underweight, amputee]
