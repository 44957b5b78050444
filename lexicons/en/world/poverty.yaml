# Poverty and want.
classes:
  poverty:
    doc: Lack of money, food and shelter.
    is: [misfortune]
    entries:
    - value: sadness 0.52, fear 0.25, anger 0.14, valence -0.75
      any: [famine, starvation, malnutrition, malnourished, emaciated, child poverty, world hunger, undernourished]
    - value: sadness 0.38, fear 0.14, anger 0.12, valence -0.58
      any: [poverty, impoverish, impoverished, destitution, homeless, homelessness, poverty-stricken, penury, indigent,
        breadline, poverty line]
    - value: sadness 0.26, fear 0.08, valence -0.42
      any: [privation, deprived, underprivileged, disadvantaged, hand to mouth, food insecurity]
    - value: sadness 0.24, disgust 0.18, valence -0.45
      any: [slum, shantytown, shanty town, skid row, urban decay, workhouse, poorhouse]
    - value: sadness 0.15, valence -0.22
      is: [association]
      any: [panhandler, vagrant, food bank, soup kitchen, homeless shelter, food stamp, illiteracy, ghost town,
        tenement]
    - value: fear 0.18, sadness 0.14, anger 0.07, valence -0.36
      any: [shortage, scarcity, rationing, dearth, overcrowding, overpopulation, underfunded, uninsured]
    - value: sadness 0.3, fear 0.12, valence -0.46
      any: [below the poverty line, abject poverty, fuel poverty, dirt poor, on the dole, on the breadline, underclass,
        have-nots, beggary, almshouse, street child, subsistence]
