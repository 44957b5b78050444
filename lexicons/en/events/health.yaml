# Doctors, symptoms and getting better.
classes:
  worrying-symptoms:
    doc: Signs that somebody may be seriously unwell.
    is: [danger]
    entries:
    - value: fear 0.32, sadness 0.08, valence -0.34
      any: [turn blue, go blue, go floppy, slur * words, slur * speech, irregular heartbeat, lose * feeling in,
        high temperature, blood in <my> urine, blood in <my> stool, find * mole, abnormal result, abnormal cell,
        abnormal scan, further tests, blood pressure * drop, premature birth, premature baby, missed calls]
    - value: fear 0.16, sadness 0.06, valence -0.14
      noun: [scan]
      any: [epipen, side effects, smear test, pregnancy test, incubator]
      verb: [operate on]
    - value: fear 0.12, sadness 0.04, valence -0.08
      noun: [inhaler]
  private-complaints:
    doc: Conditions and examinations that people keep to themselves.
    is: [exposure]
    entries:
    - value: shame 0.2, disgust 0.1, valence -0.2
      any: [haemorrhoids, hemorrhoids, sti, impotence, erectile dysfunction, erection, cold sore, stretch marks,
        cellulite, bald patch, be weighed, <my> spots, <my> scars]
      noun: [condom]
  good-health-news:
    doc: The end of an illness.
    is: [achievement]
    entries:
    - value: joy 0.32, surprise 0.05, valence 0.4
      any: [all clear, come through * surgery, come through * operation, operation * go well, surgery * go well,
        come off * medication, cast * come off, pain-free, out of hospital, wake from * coma, finish * treatment,
        finish * chemo]
