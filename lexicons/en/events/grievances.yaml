# Everyday wrongs and obstacles that make people angry.
classes:
  unfairness:
    doc: Being treated worse than one deserves.
    is: [wrongdoing]
    entries:
    - value: anger 0.52, sadness 0.14, disgust 0.12, valence -0.54
      any: [for something <i> did not, for something <i> have not, for something <i> had not, for something <i> be not,
        without any reason, no fault of mine, no fault of <my> own, wrongly fire, wrongly punish, wrongly suspect,
        falsely blame, falsely suspect, unjustly blame, unjustly fire, unjustly punish, unjustly suspect,
        blame <me-or-us>, pass * over for, give * job to another, give * job to someone, give * promotion to another,
        give * promotion to someone, give * credit to another, give * credit to someone, get * credit for <my>,
        not listen to <me-or-us>, not consult <me-or-us>, talk down to <me-or-us>, talk over <me-or-us>,
        speak down to <me-or-us>, speak over <me-or-us>, undermine <me>, invalidate * feelings, order <me-or-us> around,
        order <me-or-us> about, criticise <me-or-us>, criticize <me-or-us>, belittle <me-or-us>, nag <me-or-us>,
        patronise <me-or-us>, patronize <me-or-us>, always put <me-or-us> down, keep putting <me-or-us> down,
        try to put <me-or-us> down, give <me-or-us> attitude, lock <me-or-us> out, lock <me-or-us> in,
        lock <me-or-us> up, read <my> diary, read <my> letter, read <my> mail, read <my> messages,
        not take <me-or-us> seriously]
    - value: anger 0.26, sadness 0.12, valence -0.32
      any: [have an attitude]
    - value: anger 0.4, disgust 0.08, valence -0.38
      any: [cut in front of <me-or-us>, push in front of <me-or-us>, skip in front of <me-or-us>,
        barge in front of <me-or-us>, skip * queue, block <my> driveway, block <my> car, block <my> drive,
        drive into * car, reverse into * car, dent <my>, damage <my>, vandalise <my>, vandalize <my>, not do his share,
        not do his part, not do his bit, not do his work, not do her share, not do her part, not do her bit,
        not do her work, not do their share, not do their part, not do their bit, not do their work,
        not pull his weight, not pull her weight, not pull their weight, unpunctual, keep <me-or-us> waiting,
        not show up on time, not turn up on time, keep <me-or-us> up all, keep <me-or-us> awake all, not get * refund,
        not refund, put up * rent, put up * tax, put up * price, raise * tax, raise * price, raise * fee,
        increase * rent, only to be told]
    - value: anger 0.38, sadness 0.08, disgust 0.06, valence -0.4
      any: [not lend <me-or-us>, not pay <me-or-us>, not repay <me-or-us>, not refund <me-or-us>, not warn <me-or-us>,
        not inform <me-or-us>, never lend <me-or-us>, never pay <me-or-us>, never repay <me-or-us>,
        never refund <me-or-us>, never warn <me-or-us>, never inform <me-or-us>, confiscate <me>, tear down <me>,
        chew up <me>, take <my> idea, take <my> spot, steal <my> idea, steal <my> work, steal <my> spot,
        pass off <my> idea, pass off <my> work, keep <me> deposit, dismiss <my> concerns, dismiss <my> opinion,
        dismiss <my> complaint, brush off <my> concerns, brush off <my> opinion, brush off <my> complaint,
        reject <my> opinion, reject <my> complaint, be made to redo, be forced to work, be forced to wait,
        be forced to pay, be forced to redo, be forced to clean, make <me-or-us> pay, make <me-or-us> redo, be not paid,
        be short-changed, be fined, be charged twice, push past <me-or-us>, barge past <me-or-us>,
        shove past <me-or-us>, throw <me-or-us> out, sarcastic remark, sarcastic comment, snide comment,
        cutting comment, speak to <me-or-us> like, speak to <me-or-us> as if, talk to <me-or-us> like,
        talk to <me-or-us> as if, stop and search, cut <me> wages, cut <me> pay, cut <me> hours, cut <me> salary,
        dock <me> wages, dock <me> pay, dock <me> hours, dock <me> salary, freeze <me> wages, freeze <me> pay,
        freeze <me> account, take sides against, contradict <me-or-us>, not leave <me-or-us> alone, laugh in <my> face,
        call <me-or-us> a liar, call <me-or-us> lazy, call <me-or-us> useless, call <me-or-us> selfish,
        nobody tell <me-or-us>, nobody inform <me-or-us>, no one tell <me-or-us>, no one inform <me-or-us>,
        do nothing about]
    - value: anger 0.26, sadness 0.12, valence -0.32
      any: [be made to work, be made to wait, be made to pay, be made to clean, at <my> expense, go over <my> head,
        not clean up, not wash up, not do the dishes]
    - value: anger 0.38, sadness 0.1, valence -0.4
      any: [he use <me-or-us>, she use <me-or-us>, "<kin> use <me-or-us>", joke at * expense, go back on * agreement,
        go back on * deal, talk during * film, talk during * movie, talk during * lecture, talk during * lesson,
        without warning <me-or-us>, without an apology, without apologising, without apologizing, never wash up]
    - value: anger 0.38, sadness 0.08, disgust 0.06, valence -0.4
      any: [twist <my> words, question <my> honesty, dismiss <my> symptoms, brush off <my> symptoms, reject <my> claim]
    - value: anger 0.38, sadness 0.1, valence -0.4
      any: [not keep * appointment, arrive * minutes late, come * minutes late, turn up * minutes late,
        complain about <me-or-us>, bark all night]
    - value: anger 0.22, valence -0.22
      is: [association]
      any: [he keep interrupting, he keep asking, he keep calling, she keep interrupting, she keep asking,
        she keep calling, they keep interrupting, they keep asking, they keep calling]
    - value: anger 0.2, sadness 0.06, valence -0.22
      any: [not tell <me-or-us>, never tell <me-or-us>, make <me-or-us> work late, make <me-or-us> work overtime,
        compare <me-or-us> with, not wear * mask, not tidy, be overlooked, honk at]
      verb: [disallow]
    - value: anger 0.34, sadness 0.08, valence -0.36
      any: [without reason, without a reason, interrupt <me-or-us>]
    - value: anger 0.08, valence -0.08
      is: [association]
      any: [queue, customer service, for the third time, for the fourth time]
    - value: anger 0.32, sadness 0.1, fear 0.06, valence -0.36
      any: [someone take <my> <belonging>, somebody take <my> <belonging>]
  obstacles:
    doc: Things that will not work.
    is: [event]
    entries:
    - value: anger 0.38, sadness 0.1, fear 0.06, valence -0.38
      any: [car * not start, computer * crash, computer * freeze, computer * stop working, laptop * crash,
        laptop * freeze, laptop * stop working, internet * stop working, printer * stop working, wifi * stop working,
        phone * crash, phone * freeze, phone * stop working, bus * not come, bus * not stop, bus * never come,
        bus * leave without, train * not come, train * not stop, train * never come, train * leave without,
        wait * hour for, wait * hours for, wait * ages for, wait for an hour, parking fine, be towed, be clamped,
        lose all <my> work]
    - value: anger 0.36, sadness 0.08, valence -0.36
      any: [have to redo, have to clean up after, do all the housework, do all the chores, do all the cleaning,
        price * go up, rent * go up, tax * go up, fare * go up, bill * go up, be denied * visa, be denied * entry,
        be denied * refund, be denied * permission, be denied * access, be denied * leave, be refused * visa,
        be refused * entry, be refused * refund, be refused * permission, be refused * access, be refused * leave,
        on the phone for * hour, on the phone for * hours, tyre * slashed, tire * slashed, lost in the post]
    - value: anger 0.36, sadness 0.08, valence -0.38
      any: [get a fine, be given a fine, do all the work]
    - value: anger 0.26, sadness 0.06, valence -0.3
      any: [work all weekend, have to work * weekend, extra work, double shift]
