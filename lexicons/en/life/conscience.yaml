# What people blame themselves for in daily life.
classes:
  life-unkindness:
    doc: Small cruelties to those nearby.
    is: [wrongdoing]
    entries:
    - value: anger 0.42, sadness 0.14, disgust 0.14, valence -0.48
      any: [snap at <someone>, swear at <someone>, scream at <someone>, bark at <someone>, snap at * <life-kin>,
        scream at * <life-kin>, take * out on, lash out at, lash out on, lose * temper with, lose * patience with,
        raise * voice at, raise * voice to, be mean to, be mean with, be mean towards, be nasty with, be nasty towards,
        be horrible to, be horrible with, be horrible towards, be cruel with, be cruel towards, be harsh to,
        be harsh with, be harsh towards, be unkind to, be unkind with, be unkind towards, be short to, be short with,
        be short towards, be cold to, be cold with, be cold towards, be unpleasant to, be unpleasant with,
        be unpleasant towards, be impatient to, be impatient with, be impatient towards, speak harshly, speak rudely,
        speak sharply, speak badly, answer back to, talk back to, say * hurtful thing, say * mean thing,
        say * nasty thing, say * horrible thing, say * cruel thing, say * harsh thing, say * unkind thing,
        say * bad thing, say * awful thing, say * terrible thing, harsh word, pick * quarrel, start * fight,
        start * quarrel, slam * door in, slam * door on, offend]
    - value: anger 0.34, sadness 0.24, valence -0.48
      any: [make * <life-kin> cry, make <someone> cry, hurt his feelings, hurt her feelings, hurt their feelings,
        "hurt * <life-kin> 's feelings", make * <life-kin> worry, make * <life-kin> suffer, lead <someone> on,
        turn * back on, leave <someone> out, leave <someone> waiting, leave <someone> stranded, keep <someone> waiting,
        keep * <life-kin> waiting, ditch * <life-kin>, avoid * <life-kin>, neglect * <life-pet>, refuse to lend,
        refuse to share, refuse to speak, refuse to talk, refuse to apologise, refuse to apologize]
      verb: [exclude]
    - value: anger 0.36, disgust 0.18, valence -0.42
      any: [talk badly of, talk ill of, talk ill about, speak badly of, speak badly about, speak ill about, tell on,
        share * secret, betray * secret, leak * secret, read * mail, open * diary, open * mail, go through * phone,
        go through * things, go through * drawer, go through * messages, go through * bag, turn * against <me>,
        play * prank on, mobbing, take * credit, white lie, make up * excuse, make up * lie, false excuse, false name,
        false claim, false pretences, false pretenses]
    - value: anger 0.32, disgust 0.1, valence -0.36
      any: [take * without asking, take * without permission, take * without telling, borrow * without asking,
        borrow * without permission, borrow * without telling, use * without asking, use * without permission,
        use * without telling, take * money from, take * coin from, take * sweets from, take * candy from,
        take * change from, "take * <life-kin> 's money", pinch * money, pinch * sweets, pinch * change, keep * change,
        keep * money, never return, never repay, not give * back, take the last, eat the last, "take someone else 's",
        "eat * <life-kin> 's"]
    - value: anger 0.14, disgust 0.06, valence -0.14
      is: [association]
      any: [secretly]
      verb: [pretend, disobey]
  life-straying:
    doc: Unfaithfulness.
    is: [wrongdoing]
    entries:
    - value: anger 0.4, disgust 0.3, sadness 0.24, valence -0.52
      any: [sleep with another, sleep with other, sleep with someone else, flirt with another, flirt with other,
        flirt with someone else, hook up with another, hook up with other, hook up with someone else,
        make out with another, make out with other, make out with someone else, have sex with another,
        have sex with other, have sex with someone else, go to bed with another, go to bed with other,
        go to bed with someone else, sleep with * friend, sleep with * married, flirt with * friend,
        flirt with * married, hook up with * friend, hook up with * married, make out with * friend,
        make out with * married, have sex with * friend, have sex with * married, "kiss * friend 's",
        text another woman, text another girl, text another guy, text other woman, text other girl, text other guy,
        message another woman, message another girl, message another guy, message other woman, message other girl,
        message other guy, date another woman, date another girl, date another guy, date other woman, date other girl,
        date other guy, see another woman, see another girl, see another guy, see other woman, see other girl,
        see other guy, go out with another, sleep around, "<possessive> affair", on the side with]
    - value: disgust 0.14, shame 0.14, guilt 0.14, valence -0.12
      is: [association]
      any: [hook up with, sext, sexting, have sex, sexual intercourse, premarital]
  life-omissions:
    doc: Care or work that was owed and not given.
    is: [blunder]
    entries:
    - value: guilt 0.42, sadness 0.18, shame 0.1, valence -0.42
      any: [not visit * <life-kin>, not call * <life-kin>, not phone * <life-kin>, not ring * <life-kin>,
        not help * <life-kin>, not thank * <life-kin>, never visit * <life-kin>, never call * <life-kin>,
        never phone * <life-kin>, never ring * <life-kin>, never help * <life-kin>, never thank * <life-kin>,
        not spend * time with, not help * enough, not visit * enough, not call * enough, not study * enough,
        not work * enough, not do * enough, not try * enough, not be around for, unable to help, not able to help,
        not be able to help, could not help * <life-kin>, forget about * birthday, forget about * appointment,
        forget about * meeting, forget about * promise, "forget * <life-kin> 's birthday", forget to text,
        forget to write, forget to reply, forget to phone, forget to ring, forget to send, forget to wish,
        forget to water, forget to tell, forget to buy, forget to bring, forget to give, forget to collect,
        forget to visit, forget to turn up, not keep in touch, not stand up for, not stick up for, not speak up for,
        do nothing to help, do nothing to stop, not intervene, leave * <life-pet> alone, leave * <life-pet> outside,
        leave * <life-pet> behind, leave * child alone, leave * child with, leave * child at, leave * baby alone,
        leave * baby with, leave * baby at, leave * son alone, leave * son with, leave * son at, leave * daughter alone,
        leave * daughter with, leave * daughter at, leave * kid alone, leave * kid with, leave * kid at]
    - value: guilt 0.44, shame 0.34, sadness 0.18, valence -0.5
      any: [let others down, let people down, let everybody down, let someone down, let somebody down,
        let down * <life-kin>, let down * team, let * <life-kin> down, disappointed in <me-or-us>,
        not live up to * expectation, not meet * expectation, not fulfil * expectation, not fulfill * expectation]
    - value: guilt 0.34, shame 0.12, valence -0.3
      any: [not do * homework, not do * assignment, not do * chores, not do * essay, not do * housework,
        not finish * homework, not finish * assignment, not finish * chores, not finish * essay, not finish * housework,
        not hand in * homework, not hand in * assignment, not hand in * chores, not hand in * essay,
        not hand in * housework, not complete * homework, not complete * assignment, not complete * chores,
        not complete * essay, not complete * housework, not study for, not revise for, not prepare for,
        instead of studying, instead of working, instead of helping, instead of revising, miss * lecture, miss * class,
        miss * lesson, not go to * lecture, not go to * class, not go to * church, not go to * gym, not go to * mass,
        not attend * lecture, not attend * class, not attend * church, not attend * gym, not attend * mass,
        put off studying, put off writing, put off calling, put off visiting, stay out late, stay out all night,
        come home late, without telling * <life-kin>, "against * <life-kin> 's wishes", spend * money on myself,
        "waste * <life-kin> 's money", "lose * <life-kin> 's", "break * <life-kin> 's", "ruin * <life-kin> 's",
        "damage * <life-kin> 's", "smash * <life-kin> 's", "spill * on * <life-kin> 's", lose * borrowed,
        break * borrowed, ruin * borrowed]
    - value: guilt 0.18, shame 0.06, valence -0.14
      is: [association]
      any: [i promise, i have promised, i had promised, i be supposed to, i was supposed to, "<me> promise", i borrow,
        because of me, i cause, conscience]
    - value: guilt 0.22, shame 0.14, valence -0.18
      any: [carelessness of mine, my carelessness, my negligence, my laziness, my selfishness, my rudeness,
        my thoughtlessness, my stupidity, my behaviour, my behavior, my conduct, my actions, absent-mindedness]
  life-indulgence:
    doc: Giving in to appetite.
    is: [blunder]
    entries:
    - value: guilt 0.32, shame 0.16, disgust 0.12, valence -0.24
      any: [eat * whole, eat * entire, binge eat, on a diet, give in to * temptation, smoke * weed, smoke * pot,
        smoke * marijuana, smoke * joint, take drugs, use drugs, try drugs, my drinking, my smoking, my gambling,
        my addiction, my drug use, spend * savings, spend * money on]
      verb: [relapse]
    - value: shame 0.2, guilt 0.18, disgust 0.08, valence -0.14
      is: [association]
      any: [masturbate, masturbation, watch * porn, blue film, blue movie, dirty magazine]
