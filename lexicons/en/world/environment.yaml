# Harm to nature and care of it.
classes:
  environmental-harm:
    doc: Pollution, warming and extinction.
    is: [danger]
    entries:
    - value: disgust 0.35, anger 0.25, sadness 0.2, fear 0.2, valence -0.58
      any: [pollute, pollution, polluted, pollutant, contaminate, contamination, smog, acid rain, effluent,
        microplastic]
    - value: disgust 0.4, anger 0.35, sadness 0.32, fear 0.28, valence -0.7
      is: [disaster]
      any: [oil spill, oil slick, toxic waste, chemical spill, nuclear waste, hazardous waste, radiation leak]
    - value: fear 0.32, disgust 0.1, sadness 0.08, valence -0.42
      any: [carcinogenic, lead poisoning]
    - value: fear 0.24, sadness 0.08, disgust 0.06, valence -0.34
      any: [radiation, radioactive, radioactivity, asbestos, carcinogen, biohazard, toxin, toxicity]
    - value: fear 0.28, sadness 0.18, anger 0.1, valence -0.42
      any: [global warming, climate change, climate crisis, climate emergency, sea level rise, ozone hole,
        desertification, extreme weather]
    - value: sadness 0.35, fear 0.2, anger 0.12, valence -0.52
      is: [misfortune]
      any: [endangered, deforestation, habitat loss, coral bleaching, mass extinction]
    - value: sadness 0.26, fear 0.16, anger 0.08, valence -0.42
      is: [misfortune]
      any: [extinct, extinction]
    - value: anger 0.4, disgust 0.32, sadness 0.3, valence -0.62
      is: [wrongdoing]
      any: [poaching, polluter, overfishing, illegal logging, whaling, ivory trade, ecocide]
    - value: disgust 0.1, fear 0.07, valence -0.16
      is: [association]
      any: [emission, greenhouse gas, pesticide, fracking, erosion, deplete, depletion, invasive species, cull]
    - value: disgust 0.24, sadness 0.22, anger 0.2, fear 0.14, valence -0.48
      any: [plastic waste, e-waste, toxic dump, illegal dumping, algal bloom, dead zone, ocean acidification,
        strip mining, clear-cutting, habitat destruction, environmental damage, despoliation, soil erosion, wasteland]
  care-of-nature:
    doc: Conservation and natural beauty.
    is: [association]
    entries:
    - value: joy 0.12, valence 0.28
      any: [conservation, reforestation, renewable, clean energy, eco-friendly, environmentally friendly, sustainable,
        sustainability, rewilding, biodiversity, nature reserve, sanctuary, unspoiled, unspoilt]
    - value: joy 0.12, interest 0.12, valence 0.24
      any: [wildlife, coral reef, rainforest, national park, meteor shower]
    - value: joy 0.1, valence 0.22
      any: [recycling, conservationist, tree planting, green energy, solar power, wind power, carbon neutral,
        zero waste, biodegradable, clean air, clean water, wildlife sanctuary, verdant, greenery]
