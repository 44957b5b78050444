# Bills, debts, shops and windfalls.
classes:
  charges:
    doc: Being made to pay, and dealing with firms.
    is: [association]
    entries:
    - value: anger 0.22, surprise 0.06, valence -0.22
      any: [charge <me-or-us>, be charged, fine <me-or-us>, bill <me-or-us>, penalty charge, rent increase,
        put * rent up, lose <my> parcel, lose <my> package, lose <my> file, lose <my> paperwork, lose <my> application,
        lose <my> booking, benefits * stopped, claim * rejected, claim * denied, claim * refused, account * frozen,
        account * blocked, account * suspended]
    - value: anger 0.1, valence -0.06
      noun: [fee]
      any: [insurer, insurance company, helpline]
  want-of-money:
    doc: Being short of money where others can tell.
    is: [exposure]
    entries:
    - value: shame 0.24, sadness 0.14, fear 0.08, valence -0.28
      verb: [pawn]
      any: [payday loan, final demand, insufficient funds, no savings, short of money, short of cash, lend me money,
        ask * for * loan, unpaid rent, unpaid fees, unpaid bill, social services, second-hand clothes]
    - value: fear 0.12, sadness 0.08, shame 0.04, valence -0.12
      noun: [loan]
      any: [repayment, overdue rent, pay the rent, pay the bills, bank balance]
  spending-regrets:
    doc: Money that one should not have spent or kept.
    is: [blunder]
    entries:
    - value: guilt 0.24, shame 0.08, valence -0.18
      any: [blow * money on, blow * savings on, too much change, keep the money, keep the cash, undercharge, regift,
        dip into * savings, without * ticket, fiddle * expenses, claim * expenses]
  money-surprises:
    doc: Money and goods that come unlooked for.
    is: [novelty]
    entries:
    - value: surprise 0.28, joy 0.2, valence 0.26
      any: [leave <me-or-us> * money, in <possessive> will, in credit, pay for <my> meal, pay for <my> order,
        pay for <my> coffee, pay for <my> ticket, on the house, waive, find * banknote, find * cash, find * coin,
        lower * rent, upgrade <me-or-us>]
    - value: surprise 0.14, joy 0.12, valence 0.14
      noun: [tickets, cheque]
      any: [lottery, scratch card, buy <me-or-us> a]
    - value: joy 0.3, valence 0.36
      any: [pay back * debt, pay back * loan, clear * debt, last payment, final payment, out of debt, save enough]
    - value: joy 0.44, surprise 0.32, valence 0.52
      any: [win * tickets, win * trip, win * holiday, win * money]
