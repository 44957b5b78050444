# What people blame themselves for in daily life.
classes:
  unkindness:
    doc: Small cruelties to those nearby.
    is: [wrongdoing]
    entries:
    - value: anger 0.42, sadness 0.14, disgust 0.14, valence -0.48
      any: [snap at <someone>, swear at <someone>, scream at <someone>, snap at * <kin>, scream at * <kin>, lash out at,
        lose * temper with, lose * patience with, raise * voice at, be mean towards, be nasty towards, be horrible to,
        be horrible towards, be cruel towards, be harsh to, be harsh with, be unkind to, be unkind towards,
        be short with, be unpleasant to, be unpleasant with, be impatient with, be impatient towards, speak harshly,
        speak rudely, speak sharply, speak badly, answer back to, talk back to, say * hurtful thing, say * mean thing,
        say * nasty thing, say * horrible thing, say * cruel thing, say * harsh thing, say * unkind thing,
        say * bad thing, say * awful thing, say * terrible thing, harsh word, pick * quarrel, start * fight,
        start * quarrel, slam * door in, slam * door on]
    - value: anger 0.34, sadness 0.24, valence -0.48
      any: [make * <kin> cry, make <someone> cry, hurt his feelings, hurt her feelings, hurt their feelings,
        "hurt * <kin> 's feelings", make * <kin> worry, lead <someone> on, leave <someone> waiting,
        leave <someone> stranded, keep <someone> waiting, keep * <kin> waiting, ditch * <kin>, avoid <my> <kin>,
        neglect * <pet>, refuse to lend, refuse to share, refuse to speak, refuse to talk, refuse to apologise,
        refuse to apologize]
    - value: anger 0.36, disgust 0.18, valence -0.42
      any: [talk badly of, talk ill of, speak badly of, speak badly about, betray * secret, leak * secret, read * mail,
        open * diary, go through * phone, go through * things, go through * drawer, go through * messages,
        go through * bag, turn * against <me>, make up * excuse, make up * lie, false excuse, false pretences,
        false pretenses]
    - value: anger 0.32, disgust 0.1, valence -0.36
      any: [take * without asking, take * without permission, take * without telling, borrow * without asking,
        borrow * without permission, borrow * without telling, use * without asking, use * without permission,
        use * without telling, take * sweets from, take * candy from, "take * <kin> 's money", pinch * money,
        pinch * sweets, pinch * change, never repay, not give * back]
    - value: anger 0.34, sadness 0.2, valence -0.42
      any: [ignore * call, ignore * message, ignore * text, avoid * call, avoid * message, avoid * text, dodge * call,
        dodge * message, dodge * text, not invite * <kin>, let * take * blame, let * take * punishment,
        let * take * fall, let * get * blame, join in teasing, join in bullying, join in mocking, join in laughing,
        smack <my> <kin>, smack <my> <pet>, slap <my> <kin>, slap <my> <pet>, spank <my> <kin>, push <my> <kin>,
        kick <my> <kin>, kick <my> <pet>, hit <my> <kin>, hit <my> <pet>, talk about * behind * back, behind her back,
        behind his back, behind their back, treat * <kin> badly, throw away * <my> <belonging>, hide * from <my> <kin>,
        drive off without, not give up * seat, copy * answers, copy * essay, break * lockdown rule, break * covid rule,
        drive * after drinking, have feelings for another, have feelings for someone else]
    - value: anger 0.34, sadness 0.16, valence -0.4
      any: [stand * <kin> up, call * <kin> fat, call * <kin> stupid, call * <kin> ugly, call * <kin> names,
        fail to keep * word, fail to keep * promise, never thank, cause * <kin> * pain, cause * <kin> * trouble,
        cause * <kin> * grief, exaggerate * expenses, leave * <kin> alone at, leave * <kin> alone on]
    - value: anger 0.4, sadness 0.14, disgust 0.1, valence -0.44
      any: [refuse to help, refuse to listen, refuse to pay, cancel on <someone>, cancel on * <kin>]
    - value: anger 0.42, sadness 0.14, disgust 0.14, valence -0.48
      any: [be mean to <someone>, be mean to <my>]
    - value: anger 0.16, disgust 0.06, valence -0.18
      is: [association]
      any: [white lie, play * prank on, throw away * food, turn down * <kin>, take * credit, cover up for]
  straying:
    doc: Unfaithfulness.
    is: [wrongdoing]
    entries:
    - value: anger 0.4, disgust 0.3, sadness 0.24, valence -0.52
      any: [sleep with another, sleep with other people, sleep with other women, sleep with other men,
        sleep with someone else, flirt with another, flirt with other, flirt with someone else, hook up with another,
        hook up with other, hook up with someone else, make out with another, make out with other,
        make out with someone else, have sex with another, have sex with other, have sex with someone else,
        go to bed with another, go to bed with someone else, sleep with * married, flirt with * married,
        hook up with * married, make out with * married, have sex with * married, sleep around]
    - value: anger 0.4, disgust 0.3, sadness 0.24, valence -0.52
      any: [his affair with, her affair with, "husband 's affair with", "wife 's affair with", "father 's affair with",
        "mother 's affair with"]
    - value: guilt 0.1, shame 0.08, valence -0.06
      is: [association]
      any: [sext, sexting]
    - value: anger 0.16, disgust 0.06, valence -0.18
      is: [association]
      any: [sleep with * friend, flirt with * friend, hook up with * friend, make out with * friend,
        have sex with * friend]
  omissions:
    doc: Care or work that was owed and not given.
    is: [blunder]
    entries:
    - value: guilt 0.42, sadness 0.18, shame 0.1, valence -0.42
      any: [not visit * <kin>, not call * <kin>, not phone * <kin>, not ring * <kin>, not help * <kin>,
        not thank * <kin>, never visit * <kin>, never call * <kin>, never phone * <kin>, never ring * <kin>,
        never help * <kin>, never thank * <kin>, not spend * time with, not help * enough, not visit * enough,
        not call * enough, not study * enough, not work * enough, not do * enough, not try * enough, not be around for,
        could not help * <kin>, forget about * birthday, forget about * appointment, forget about * meeting,
        forget about * promise, "forget * <kin> 's birthday", not keep in touch, not stand up for, not stick up for,
        not speak up for, do nothing to help, do nothing to stop, not intervene, leave * <pet> behind,
        leave * child alone, leave * baby alone, leave * son alone, leave * daughter alone, leave * kid alone]
    - value: guilt 0.44, shame 0.34, sadness 0.18, valence -0.5
      any: [let others down, let people down, let everybody down, let someone down, let somebody down, let down * <kin>,
        let down * team, let * <kin> down, disappointed in <me-or-us>, not live up to * expectation,
        not meet * expectation, not fulfil * expectation, not fulfill * expectation]
    - value: guilt 0.34, shame 0.12, valence -0.3
      any: [not do * homework, not do * assignment, not do * chores, not do * essay, not do * housework,
        not finish * homework, not finish * assignment, not finish * chores, not finish * essay, not finish * housework,
        not hand in * homework, not hand in * assignment, not hand in * essay, not complete * homework,
        not complete * assignment, not complete * essay, not study for, not revise for, not prepare for,
        instead of studying, instead of working, instead of helping, instead of revising, not go to * lecture,
        not go to * class, not go to * gym, not attend * lecture, not attend * class, put off studying, put off writing,
        put off calling, put off visiting, without telling * <kin>, "against * <kin> 's wishes",
        "waste * <kin> 's money"]
    - value: guilt 0.18, shame 0.06, valence -0.14
      is: [association]
      any: ["<i> had promised", "<i> be supposed to"]
    - value: guilt 0.22, shame 0.14, valence -0.18
      any: ["<my> carelessness", "<my> negligence", "<my> laziness", "<my> selfishness", "<my> rudeness",
        "<my> thoughtlessness", "<my> stupidity", absent-mindedness]
    - value: guilt 0.36, sadness 0.16, shame 0.08, valence -0.36
      any: [not go to * funeral, not attend * funeral, "miss * <kin> 's play", "miss * <kin> 's birthday",
        "miss * <kin> 's wedding", "miss * <kin> 's recital", "miss * <kin> 's game", "miss * <kin> 's match",
        "miss * <kin> 's graduation", "miss * <kin> 's party", put * <kin> in * home, not return * call,
        not return * message, not return * text, not return * email, not reply to * letter, not reply to * message,
        not reply to * text, not reply to * email, never answer * letter, never answer * call, never answer * message,
        never answer * text, never answer * email, never return * letter, never return * message, never return * text,
        never return * email, never reply to * letter, never reply to * message, never reply to * text,
        never reply to * email, walk past * homeless, walk past * beggar, because <i> forget, late picking * up,
        late to pick * up, not walk * <pet>, not feed * <pet>, never walk * <pet>, never feed * <pet>, live off * <kin>,
        not tell * whole truth, hit * rabbit, hit * squirrel, run over * rabbit, run over * squirrel, step on * tail,
        tread on * tail, leave * gate open, leave * tap running, skip * training, skip * practice, skip * session,
        skip * exercise, skip * rehearsal, skip <my> run, skip * shift, waste * weekend, waste * evening,
        waste * morning, waste * afternoon, "<i> have to fire", "<i> have to sack", "<i> have to dismiss"]
    - value: guilt 0.16, shame 0.06, valence -0.12
      is: [association]
      any: ["<i> skip", "<i> hide", "<i> owe", dieting, obligation, "<my> responsibility", should be studying,
        should be working, should have been studying, should have been working, come home late, stay out all night,
        miss * lecture, miss * class, miss * lesson, not go to * church, not attend * church, not go to * mass,
        not attend * mass, sleep until noon, sleep till noon, stay in bed all, say <i> was busy, say <i> was ill,
        say <i> was sick, tell * <i> be ill, tell * <i> be sick, tell * <i> be busy, tell * <i> be working,
        leave * <pet> in kennels, put * <pet> in kennels, leave * <pet> outside, leave * <pet> alone,
        spend * money on myself]
    - value: guilt 0.34, shame 0.12, sadness 0.08, valence -0.32
      any: [promise <i> could not keep, "<i> owe * money", "<i> quarrel with <my> mother",
        "<i> quarrel with <my> father", "<i> quarrel with <my> mum", "<i> quarrel with <my> mom",
        "<i> quarrel with <my> dad", "<i> quarrel with <my> parents", "<i> argue with <my> mother",
        "<i> argue with <my> father", "<i> argue with <my> mum", "<i> argue with <my> mom", "<i> argue with <my> dad",
        "<i> argue with <my> parents", give * wrong advice, give * bad advice]
    - value: guilt 0.4, shame 0.14, sadness 0.12, valence -0.4
      any: ["spend <my> <kin> 's money", not write to * <kin>, not go to see * <kin>, not go to visit * <kin>,
        stay away from * lecture, stay away from * class, stay away from * school, not return * book,
        not return * money, let * be blamed, let * be punished]
    - value: guilt 0.42, sadness 0.18, shame 0.1, valence -0.42
      any: [unable to help <my> <kin>, unable to help him, unable to help them, not able to help <my> <kin>,
        not able to help him, not able to help them, not be able to help <my> <kin>, not be able to help him,
        not be able to help them]
    - value: guilt 0.1, shame 0.08, valence -0.06
      is: [association]
      any: ["<my> behaviour", "<my> behavior", "<my> conduct"]
  indulgence:
    doc: Giving in to appetite.
    is: [blunder]
    entries:
    - value: guilt 0.32, shame 0.16, disgust 0.12, valence -0.24
      any: [give in to * temptation, take drugs, use drugs, try drugs, "<my> drinking", "<my> smoking", "<my> gambling",
        "<my> addiction", "<my> drug use"]
    - value: shame 0.2, guilt 0.18, disgust 0.08, valence -0.14
      is: [association]
      any: [watch * porn, dirty magazine]
    - value: guilt 0.3, shame 0.1, valence -0.2
      any: [buy * <i> do not need, buy * <i> could not afford]
    - value: guilt 0.16, shame 0.06, valence -0.12
      is: [association]
      any: [on a diet, have a cigarette, eat * entire, smoke * weed, smoke * pot, smoke * marijuana, smoke * joint,
        spend * savings, spend * rent on]
    - value: guilt 0.1, shame 0.08, valence -0.06
      is: [association]
      any: [masturbate, masturbation]
