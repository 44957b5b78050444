# Partings and disappointments of daily life.
classes:
  painful-partings:
    doc: Losing somebody's company.
    is: [misfortune]
    entries:
    - value: sadness 0.54, anger 0.1, fear 0.14, valence -0.56
      any: ["<partner> leave <me-or-us>", leave <me-or-us> forever, decide to separate, decide to leave <me-or-us>,
        relationship * finish, relationship * be over, go * different ways, have * <pet> put to sleep,
        put * <pet> to sleep, put * <pet> down, "<pet> * put down", "<pet> * put to sleep", mercy killing,
        "<pet> * run away", "<pet> * go missing", "<pet> * disappear", lose <my> <kin>]
    - value: sadness 0.28, fear 0.12, anger 0.1, valence -0.4
      any: [father leave <me-or-us>, dad leave <me-or-us>, mother leave <me-or-us>, mum leave <me-or-us>,
        mom leave <me-or-us>]
    - value: sadness 0.4, fear 0.1, valence -0.38
      any: ["<kin> * emigrate", "<kin> * move abroad", have to leave * <kin>, have to leave * <pet>, have to leave home,
        have to leave <possessive> home, have to leave * school, have to leave * country, leave * <kin> behind,
        goodbye letter, goodbye party, farewell letter, holiday * be over, vacation * be over, summer * be over,
        could not visit * <kin>, could not see * <kin>, could not be with * <kin>, not invite <me-or-us>,
        be not invited, no one call, nobody call, have no friends, "<kin> * unwell", seriously unwell, gravely unwell,
        alone on * birthday, alone on * christmas, alone on * new year, not accept <me-or-us>, not choose <me-or-us>,
        be not admitted, be not accepted, be not selected, be not chosen, be not promoted]
    - value: sadness 0.14, valence -0.08
      is: [association]
      any: [last time <i> saw]
    - value: sadness 0.44, fear 0.14, valence -0.44
      any: ["<partner> end it", "<partner> end things", "<partner> have moved on", "<partner> marry someone",
        marry someone else, "<kin> have passed on", "<kin> walk out on", no longer speak, no longer talk,
        no longer love, no longer recognise, no longer recognize, never call again, never write again,
        spend * birthday alone, spend * christmas alone, spend * holidays alone, visit * grave, stand at * grave,
        "<my> late <kin>", be dropped from, could not have children, could not conceive a child,
        could not conceive a baby, can not have children, can not conceive a child, can not conceive a baby,
        unable to go home, unable to have children, unable to conceive a child, unable to conceive a baby,
        call off * engagement, wedding * postponed, wedding * cancelled, wedding * canceled, wedding * called off,
        nothing * could be done, "<kin> have cancer", "<kin> have dementia", "<kin> have leukaemia",
        "<kin> have leukemia", "<kin> have alzheimer 's", "<kin> get cancer", "<kin> get dementia",
        "<kin> get leukaemia", "<kin> get leukemia", "<pet> have cancer", "<pet> get cancer", health * deteriorate,
        health * worsen, health * get worse, condition * deteriorate, condition * worsen, condition * get worse,
        friendship * fade, love * fade, love * end, only want to be friends, have to rehome, have to part with,
        children begging, "<kin> go to prison", "<kin> go to jail", "<kin> be sent to prison", "<kin> be sent to jail",
        marriage * break down, marriage * fail, leave without a word]
    - value: sadness 0.18, valence -0.12
      is: [association]
      any: [last day together, last words]
    - value: sadness 0.42, fear 0.12, valence -0.42
      any: [dream * be over, marriage * be over, have to give up, lose touch, nobody understand <me-or-us>,
        nobody love <me-or-us>, nobody care about <me-or-us>, nobody want <me-or-us>, no one understand <me-or-us>,
        no one love <me-or-us>, no one care about <me-or-us>, no one want <me-or-us>, not care about <me-or-us>,
        "<kin> * fall out with", "<kin> * fall out over", and <i> * fall out, "<kin> drown", "<kin> be killed",
        "<kin> be run over", "<pet> * run over", "<pet> * fly away", "<pet> * be killed", "<pet> * hit by a car",
        "<kin> could not come", earthquake victim, flood victim, famine victim, war victim, return * engagement ring]
    - value: sadness 0.42, fear 0.12, valence -0.42
      any: [and <i> separate, and <i> split up, alone at christmas, alone at new year, not include <me-or-us>,
        "<kin> be put in * home", relationship come to an end, not want to see <me-or-us>, burial of, cremation of,
        "<pet> * be put to sleep", "<kin> be * very ill", "<kin> be * seriously ill", "<kin> be * terminally ill"]
    - value: sadness 0.2, valence -0.16
      any: [move away, "<kin> * go abroad", "<kin> move out", "<kin> * live abroad", leave for college,
        leave for university, move to another town, move to another city, move to another country,
        move to another school, empty house, stop calling, stop visiting, have to leave * town, spend * evening alone,
        could not go home, never come back, see <someone> off, holiday * end, vacation * end]
    - value: sadness 0.08, valence -0.04
      is: [association]
      any: [move house, change schools, last visit]
    - value: sadness 0.32, valence -0.34
      any: [be separated from, get separated from, choose someone else, not reciprocate]
