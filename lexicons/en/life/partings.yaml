# Partings and disappointments of daily life.
classes:
  life-partings:
    doc: Losing somebody's company.
    is: [misfortune]
    entries:
    - value: sadness 0.56, anger 0.08, valence -0.56
      any: ["<life-mate> leave me", "<life-mate> leave us", girl leave me, girl leave us, father leave me,
        father leave us, dad leave me, dad leave us, mother leave me, mother leave us, mum leave me, mum leave us,
        mom leave me, mom leave us, leave me for, leave me forever, decide to separate, decide to part, decide to split,
        decide to leave me, be separated from, get separated from, we separate, we part, we split,
        relationship * finish, relationship * be over, go * different ways, not love me, not reciprocate,
        choose someone else, "<life-pet> put to sleep", be put to sleep, have * <life-pet> put to sleep,
        put * <life-pet> to sleep, put * <life-pet> down, "<life-pet> * put down", "<life-pet> * put to sleep",
        mercy killing, "<life-pet> * run away", "<life-pet> * go missing", "<life-pet> * disappear", lose my <life-kin>,
        lose my <life-pet>]
    - value: sadness 0.4, valence -0.38
      any: [move away, "<life-kin> * leave for", "<life-kin> * move to", "<life-kin> * go abroad",
        "<life-kin> * go away", "<life-kin> * emigrate", "<life-kin> * move abroad", "<life-kin> * move out",
        have to leave * <life-kin>, have to leave * <life-pet>, have to leave * home, have to leave * town,
        have to leave * school, have to leave * country, leave * <life-kin> behind, leave for college,
        leave for university, see <someone> off, goodbye letter, goodbye party, farewell letter, holiday * be over,
        holiday * end, vacation * be over, vacation * end, summer * be over, summer * end, could not visit * <life-kin>,
        could not see * <life-kin>, could not be with * <life-kin>, not invite me, not ask me, be not invited,
        no one call, nobody call, have no friends, "<life-kin> * ill", "<life-kin> * unwell", "<life-kin> * poorly",
        seriously unwell, very ill, very unwell, really ill, really unwell, gravely unwell, alone on * birthday,
        alone on * christmas, alone on * new year, not admit me, not accept me, not select me, not choose me,
        be not admitted, be not accepted, be not selected, be not chosen, be not promoted]
    - value: sadness 0.14, valence -0.08
      is: [association]
      any: [last time i saw, vet]
