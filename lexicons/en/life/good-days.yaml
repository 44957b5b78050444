# Successes, meetings and surprises of daily life.
classes:
  life-milestones:
    doc: Getting what one worked or hoped for.
    is: [achievement]
    entries:
    - value: joy 0.54, surprise 0.1, valence 0.62
      any: [be accepted to, be accepted into, be accepted at, be accepted as, be accepted for, be accepted on,
        be admitted to, be admitted into, be admitted at, be admitted as, be admitted for, be admitted on,
        get accepted to, get accepted into, get accepted at, get accepted as, get accepted for, get accepted on,
        get admitted to, get admitted into, get admitted at, get admitted as, get admitted for, get admitted on,
        be chosen for, be chosen as, be chosen to, be selected for, be selected as, be selected to, be picked for,
        be picked as, be picked to, get chosen for, get chosen as, get chosen to, get selected for, get selected as,
        get selected to, get picked for, get picked as, get picked to, admission to * college, admission to * school,
        admission into * university, admission into * college, admission into * school, admittance to * university,
        admittance to * college, admittance to * school, admittance into * university, admittance into * college,
        admittance into * school, acceptance to * university, acceptance to * college, acceptance to * school,
        acceptance into * university, acceptance into * college, acceptance into * school, offer * place at,
        offer * place on, get * licence, get * license, get * diploma, get * grant, get * qualification,
        get * distinction, obtain * licence, obtain * license, obtain * degree, obtain * diploma, obtain * scholarship,
        obtain * grant, obtain * qualification, obtain * distinction, obtain * visa, receive * licence,
        receive * license, receive * degree, receive * scholarship, receive * grant, receive * qualification,
        receive * distinction, receive * visa, earn * licence, earn * license, earn * diploma, earn * scholarship,
        earn * grant, earn * qualification, earn * distinction, earn * visa, pass * licence, pass * license,
        pass * degree, pass * diploma, pass * scholarship, pass * grant, pass * qualification, pass * distinction,
        pass * visa, top <life-grade>, highest <life-grade>, full <life-grade>, excellent <life-grade>,
        best <life-grade>, get * good <life-grade>, get * high <life-grade>, get * great <life-grade>,
        receive * good <life-grade>, receive * high <life-grade>, receive * great <life-grade>,
        obtain * good <life-grade>, obtain * high <life-grade>, obtain * great <life-grade>, get an a, straight a,
        do * well in, do * well on, do * well at, come first, finish * dissertation, finish * course,
        finish * challenge, finish * studies, finish * military service, complete * thesis, complete * dissertation,
        complete * degree, complete * marathon, complete * course, complete * challenge, complete * exams,
        complete * studies, complete * military service, submit * thesis, submit * dissertation, submit * degree,
        submit * marathon, submit * course, submit * challenge, submit * exams, submit * studies,
        submit * military service, buy * first flat, buy * own house, buy * own home, buy * own car, buy * own flat,
        move in together, move in with my <life-mate>, have my first baby, have my baby, had my first baby, had my baby,
        expect * baby, expect * child, expecting * baby, expecting * child, going to have a baby, going to have a child,
        going to be a father, going to be a mother, going to be a dad, become * mum, become * grandfather,
        become * grandparent, first word, adopt * <life-pet>, bring home * <life-pet>, new puppy, new kitten, all clear,
        tax rebate]
    - value: joy 0.5, surprise 0.34, valence 0.58
      any: [ask me to marry, ask me to be his, ask me to be her, ask me to be my, ask me to move in,
        ask me to live with, "<life-mate> propose", propose to me, ask me out, ask * be * bridesmaid,
        ask * be * best man, ask * be * godmother, ask * be * godfather]
    - value: joy 0.22, valence 0.22
      is: [association]
      any: [manage to, i pass, i finish, i complete, first time i]
  life-meetings:
    doc: Time with those one loves.
    is: [pleasure]
    entries:
    - value: joy 0.46, surprise 0.08, valence 0.52
      any: [see * <life-kin> again, see * <life-kin> after, meet * <life-kin> again, meet * <life-kin> after,
        see him again, see her again, see them again, meet him again, meet her again, meet them again,
        "<life-kin> * come home", "<life-kin> * come back", "<life-kin> * come to see", "<life-kin> * visit me",
        "<life-kin> * visit us", get back together, get back with, we make up, we made up, and i make up, and i made up,
        letter from home, letter from * <life-kin>, card from home, card from * <life-kin>, call from home,
        call from * <life-kin>, parcel from home, parcel from * <life-kin>, day out with, evening out with,
        weekend out with, night out with, play * with my <life-kin>, play * with my <life-pet>,
        playing * with my <life-kin>, playing * with my <life-pet>, make me breakfast, make me dinner, make me a cake]
    - value: joy 0.24, surprise 0.12, valence 0.24
      is: [association]
      any: [after a long time, after many years, after so long, after years, after months, not see * for years,
        not see * for ages, not see * for a long time, never see * for years, never see * for ages,
        never see * for a long time, with my friends, with my family, see my <life-mate>, see my <life-pet>,
        see my grandchild, reunite with]
  life-windfalls:
    doc: What comes unasked and unforeseen.
    is: [novelty]
    entries:
    - value: surprise 0.46, joy 0.42, valence 0.48
      any: [give me * present, give me * gift, give me * flowers, give me * roses, give me * chocolates,
        give me * ticket, buy me * present, buy me * gift, buy me * flowers, buy me * roses, buy me * chocolates,
        buy me * ticket, bring me * present, bring me * gift, bring me * flowers, bring me * roses,
        bring me * chocolates, bring me * ticket, send me * present, send me * gift, send me * flowers, send me * roses,
        send me * chocolates, send me * ticket, get me * present, get me * gift, get me * flowers, get me * roses,
        get me * chocolates, get me * ticket, be given * present, be given * flowers, be given * bouquet,
        receive * present, receive * flowers, receive * bouquet, get * present, get * flowers, get * bouquet, gift me,
        remember my birthday, throw me * party, win * lotto, win * raffle, win * draw, win * bet, win * scratch card,
        won * lottery, won * lotto, won * raffle, won * draw, won * bet, won * scratch card, receive * cheque,
        receive * bonus, receive * inheritance, get * cheque, get * bonus, get * inheritance, whisk * away, pay for my,
        find out * pregnant, tell me * pregnant, tell me * engaged, tell me * engagement, tell me * getting married,
        announce * pregnant, announce * engaged, announce * engagement, announce * getting married]
    - value: surprise 0.52, interest 0.08, valence 0.05
      any: [without me knowing, without my knowing, without us knowing, turn up at my, turn up on my,
        turn up unannounced, show up at my, show up on my, show up unannounced, have no idea, not anticipate,
        never think i, never think that, never think he, never think she, never think it, never imagine i,
        never imagine that, never imagine he, never imagine she, never imagine it, never expect i, never expect that,
        never expect he, never expect she, never expect it, never guess i, never guess that, never guess he,
        never guess she, never guess it, not think i would, not think i could, than i expected, than i thought,
        than i anticipated, than we expected, than we thought, than we anticipated, not normally, of all places,
        bump into * old, bump into * ex, bump into * teacher, run into * old, run into * ex, run into * teacher,
        all the way from, not know about]
    - value: surprise 0.3, joy 0.22, valence 0.22
      any: [buy me, bring me, order me, book me, bake me, in my favour, in my favor, in the post, in the mail,
        same birthday as, same name as, same village as, same hometown as]
