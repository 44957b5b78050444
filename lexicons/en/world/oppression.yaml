# Oppression, persecution and protest.
classes:
  oppression:
    doc: Rule by force and denial of rights.
    is: [wrongdoing]
    entries:
    - value: anger 0.42, fear 0.32, disgust 0.3, sadness 0.28, valence -0.72
      any: [oppress, oppression, oppressive, oppressor, persecute, persecution, repression, repressive, subjugate,
        subjugation]
    - value: anger 0.38, fear 0.32, disgust 0.32, sadness 0.12, valence -0.66
      any: [tyranny, tyrant, dictator, dictatorship, despot, despotic, despotism, totalitarian, totalitarianism,
        police state, reign of terror]
    - value: anger 0.24, fear 0.22, disgust 0.16, valence -0.42
      any: [authoritarian, authoritarianism, autocrat, autocracy, junta, martial law, secret police, demagogue]
    - value: anger 0.45, sadness 0.42, disgust 0.42, fear 0.15, valence -0.8
      any: [slavery, enslave, enslavement, slave trade, forced labour, forced labor, child labour, child labor,
        sweatshop, apartheid]
    - value: anger 0.5, disgust 0.48, sadness 0.22, fear 0.12, valence -0.75
      any: [xenophobia, xenophobic, antisemitism, anti-semitism, antisemitic, anti-semitic, islamophobia, transphobia,
        supremacist, white supremacy]
    - value: anger 0.5, disgust 0.42, sadness 0.35, fear 0.35, valence -0.82
      is: [aggression]
      any: [hate crime, police brutality, human rights abuse, human rights violation]
    - value: anger 0.42, disgust 0.28, sadness 0.22, valence -0.6
      any: [discrimination, discriminate, discriminatory, segregation, exploitation, dehumanise, dehumanize,
        disenfranchise, racial profiling]
    - value: anger 0.25, sadness 0.18, disgust 0.12, valence -0.4
      any: [inequality, inequity, marginalise, marginalize, colonialism, imperialism, servitude, serfdom, dispossess,
        pay gap]
    - value: anger 0.28, disgust 0.12, fear 0.1, valence -0.38
      any: [censorship, censor, gag order, suppression]
      verb: [muzzle]
    - value: anger 0.36, fear 0.28, sadness 0.24, disgust 0.24, valence -0.62
      any: [tyrannise, tyrannize, iron fist, forced disappearance, ethnic violence, sectarian violence, land grab,
        forced relocation, forced sterilisation, forced sterilization, book burning, mass surveillance,
        surveillance state, thought police, child marriage, indentured]
    - value: anger 0.4, disgust 0.36, sadness 0.16, valence -0.62
      any: [racial abuse, hate group, hatemonger, ageism, ableism, classism, sectarianism, segregationist, eugenics,
        second-class citizen, xenophobe]
  protest:
    doc: Protest and unrest.
    is: [event]
    entries:
    - value: anger 0.26, fear 0.05, valence -0.22
      any: [protest, protester, protestor, boycott, picket, picket line, walkout, on strike, dissent,
        civil disobedience]
      noun: [sit-in]
    - value: anger 0.38, fear 0.1, disgust 0.08, valence -0.42
      any: [outcry, public outcry]
    - value: fear 0.35, anger 0.35, sadness 0.1, disgust 0.08, valence -0.55
      is: [aggression, danger]
      any: [riot, rioter, rioting, unrest, civil unrest, lynch mob, mob rule]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      is: [aggression, danger]
      any: [anarchy]
    - value: anger 0.22, fear 0.2, surprise 0.12, valence -0.28
      any: [rebellion, uprising, coup, overthrow, upheaval]
      noun: [revolt]
    - value: anger 0.1, fear 0.05, valence -0.06
      is: [association]
      any: [rebel, demonstrator, dissident, hunger strike, petition, agitator]
  liberty:
    doc: Freedom and rights.
    is: [event]
    entries:
    - value: joy 0.32, valence 0.5
      any: [liberate, liberation, emancipate, emancipation, set free, liberator]
    - value: joy 0.12, valence 0.28
      is: [association]
      any: [liberty, equality, justice, independence, democracy, equal rights, suffrage, empowerment, tolerance]
    - value: joy 0.24, valence 0.4
      any: [abolition, abolitionist, enfranchise, desegregation, self-determination, equal opportunity,
        freedom of speech, free election, unshackle]
