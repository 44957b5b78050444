# Partings and disappointments of daily life.
classes:
  life-partings:
    doc: Losing somebody's company.
    is: [misfortune]
    entries:
    - value: sadness 0.56, anger 0.08, valence -0.56
      any: ["<life-mate> leave <me-or-us>", girl leave <me-or-us>, father leave <me-or-us>, dad leave <me-or-us>,
        mother leave <me-or-us>, mum leave <me-or-us>, mom leave <me-or-us>, leave <me-or-us> forever,
        decide to separate, decide to leave <me-or-us>, be separated from, get separated from, we separate,
        relationship * finish, relationship * be over, go * different ways, not reciprocate, choose someone else,
        have * <life-pet> put to sleep, put * <life-pet> to sleep, put * <life-pet> down, "<life-pet> * put down",
        "<life-pet> * put to sleep", mercy killing, "<life-pet> * run away", "<life-pet> * go missing",
        "<life-pet> * disappear", lose <life-own> <life-kin>, lose <life-own> <life-pet>]
    - value: sadness 0.4, valence -0.38
      any: [move away, "<life-kin> * go abroad", "<life-kin> * emigrate", "<life-kin> * move abroad",
        "<life-kin> * move out", have to leave * <life-kin>, have to leave * <life-pet>, have to leave * home,
        have to leave * town, have to leave * school, have to leave * country, leave * <life-kin> behind,
        leave for college, leave for university, see <someone> off, goodbye letter, goodbye party, farewell letter,
        holiday * be over, holiday * end, vacation * be over, vacation * end, summer * be over,
        could not visit * <life-kin>, could not see * <life-kin>, could not be with * <life-kin>, not invite <me-or-us>,
        be not invited, no one call, nobody call, have no friends, "<life-kin> * unwell", seriously unwell,
        gravely unwell, alone on * birthday, alone on * christmas, alone on * new year, not accept <me-or-us>,
        not choose <me-or-us>, be not admitted, be not accepted, be not selected, be not chosen, be not promoted]
    - value: sadness 0.14, valence -0.08
      is: [association]
      any: [last time <life-self> saw, vet]
    - value: sadness 0.44, valence -0.44
      any: ["<life-mate> end it", "<life-mate> end things", "<life-mate> move on", "<life-mate> marry someone",
        marry someone else, "<life-kin> pass on", "<life-kin> walk out", no longer speak, no longer talk,
        no longer love, no longer recognise, no longer recognize, stop visiting, stop calling, never call again,
        never write again, never come back, spend * birthday alone, spend * christmas alone, spend * holidays alone,
        spend * evening alone, visit * grave, stand at * grave, we bury, "<life-own> late <life-kin>", be dropped from,
        not get * place <life-self>, not get * job <life-self>, not get * part <life-self>, could not go home,
        could not have children, could not conceive, could not be with, can not have children, can not conceive,
        unable to go home, unable to have children, unable to conceive, unable to be with, call off * engagement,
        wedding * postponed, wedding * cancelled, wedding * canceled, wedding * called off, nothing * could be done,
        "<life-kin> have cancer", "<life-kin> have dementia", "<life-kin> have leukaemia", "<life-kin> have leukemia",
        "<life-kin> have alzheimer 's", "<life-kin> get cancer", "<life-kin> get dementia", "<life-kin> get leukaemia",
        "<life-kin> get leukemia", "<life-pet> have cancer", "<life-pet> get cancer", health * deteriorate,
        health * worsen, health * get worse, condition * deteriorate, condition * worsen, condition * get worse,
        friendship * fade, love * fade, love * end, only want to be friends, have to rehome, have to part with,
        children begging, "<life-kin> go to prison", "<life-kin> go to jail", "<life-kin> be sent to prison",
        "<life-kin> be sent to jail", marriage * break down, marriage * fail, leave without a word]
    - value: sadness 0.18, valence -0.12
      is: [association]
      any: [ivf, last day together, last visit, last words, move house, change schools]
    - value: sadness 0.42, valence -0.42
      any: [camp * be over, dream * be over, marriage * be over, have to give up, lose touch,
        nobody understand <me-or-us>, nobody love <me-or-us>, nobody care about <me-or-us>, nobody want <me-or-us>,
        no one understand <me-or-us>, no one love <me-or-us>, no one care about <me-or-us>, no one want <me-or-us>,
        not care about <me-or-us>, "<life-kin> * fall out", and <life-self> * fall out,
        "<life-kin> go back to his country", "<life-kin> go back to her country", "<life-kin> go back to their country",
        "<life-kin> return to his country", "<life-kin> return to her country", "<life-kin> return to their country",
        "<life-kin> drown", "<life-kin> be killed", "<life-kin> be run over", "<life-pet> * run over",
        "<life-pet> * fly away", "<life-pet> * be killed", "<life-pet> * hit by a car", "<life-kin> could not come",
        empty house, earthquake victim, flood victim, famine victim, war victim, return * engagement ring]
    - value: sadness 0.42, valence -0.42
      any: [and <life-self> separate, and <life-self> split up, and <life-self> part, "<life-kin> * live abroad",
        "<life-kin> move to * another", "<life-kin> move to * different", move to another town, move to another city,
        move to another country, move to another school, alone at christmas, alone at new year, not include <me-or-us>,
        "<life-kin> be put in * home", relationship come to an end, not want to see <me-or-us>, burial of, cremation of,
        "<life-pet> * be put to sleep", "<life-kin> be * very ill", "<life-kin> be * seriously ill",
        "<life-kin> be * terminally ill"]
