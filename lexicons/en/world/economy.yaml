# The economy and business, in bad times and good.
classes:
  economic-trouble:
    doc: Slumps, failures and rising costs.
    is: [misfortune]
    entries:
    - value: fear 0.36, sadness 0.26, anger 0.08, valence -0.58
      any: [recession, economic crisis, financial crisis, market crash, stock market crash, economic collapse,
        great depression, credit crunch, hyperinflation, bank run, stagflation, economic depression]
    - value: sadness 0.36, fear 0.24, surprise 0.08, valence -0.6
      any: [bankrupt, bankruptcy, insolvent, insolvency, go bust, foreclose, repossession, financial ruin, receivership]
    - value: sadness 0.28, fear 0.22, anger 0.14, valence -0.52
      any: [unemployment, joblessness, layoff, job cut, job loss, redundancies, downsizing, furlough, wage cut]
    - value: fear 0.18, sadness 0.14, valence -0.34
      any: [downturn, slump, slowdown, stagnation, stagnate, deficit, shortfall, selloff, devaluation, devalue,
        depreciate, unprofitable, loss-making, in the red, profit warning]
      noun: [sell-off]
    - value: fear 0.16, surprise 0.15, sadness 0.1, valence -0.32
      any: [nosedive, freefall, tailspin, downward spiral]
    - value: anger 0.22, fear 0.15, sadness 0.1, valence -0.38
      any: [inflation, austerity, tax hike, rent hike, price rise, price increase, budget cut, spending cut, cutback,
        trade war]
    - value: anger 0.08, fear 0.05, valence -0.13
      is: [association]
      any: [tax, taxation, tariff, levy, bailout, monopoly, outsource, creditor, embargo, cost of living]
    - value: fear 0.1, valence -0.18
      is: [association]
      any: [volatile, volatility, instability, downgrade, flounder, unsustainable]
    - value: anger 0.38, disgust 0.3, fear 0.15, valence -0.6
      is: [wrongdoing]
      any: [loan shark, predatory lending, usury, corporate greed, slumlord, union busting]
    - value: fear 0.22, sadness 0.2, anger 0.08, valence -0.42
      any: [debt crisis, housing crisis, energy crisis, banking crisis, bank failure, bubble burst, liquidation,
        hostile takeover, hiring freeze, pay freeze, plant closure, factory closure, brain drain, cash-strapped,
        debt-ridden, negative equity, bad debt, underemployment, hard times, lean years]
  prosperity:
    doc: Growth, profit and plenty.
    is: [achievement]
    entries:
    - value: joy 0.3, valence 0.52
      any: [prosperity, prosperous, thriving, flourishing, golden age, heyday]
    - value: joy 0.38, surprise 0.28, valence 0.55
      any: [bonanza, strike gold, strike it rich]
    - value: joy 0.17, valence 0.36
      any: [profitable, lucrative, upturn, upswing, economic growth, economic recovery, job creation, full employment,
        record profit, revitalise, revitalize, resurgence, revival]
    - value: joy 0.09, valence 0.22
      is: [association]
      any: [profit, wealthy, affluent, affluence, abundant, dividend, growth, surplus, boost, rebound, turnaround,
        tax cut, rebate, millionaire, bestseller, best-selling, bumper crop]
    - value: joy 0.18, valence 0.36
      any: [economic boom, boom time, boomtown, gold rush, success story, rags to riches, upward mobility, living wage,
        turn a profit, cash cow, gold mine, goldmine, roaring trade, bountiful, plentiful, burgeoning]
