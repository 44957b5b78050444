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
      any: [bankrupt, bankruptcy, insolvent, insolvency, go bust, go out of business, foreclosure, foreclose,
        repossess, repossession, financial ruin, receivership]
    - value: sadness 0.28, fear 0.22, anger 0.14, valence -0.52
      any: [unemployment, joblessness, layoff, job cut, job loss, redundancies, downsizing, furlough, pay cut,
        wage cut]
    - value: fear 0.18, sadness 0.14, valence -0.34
      any: [downturn, slump, slowdown, stagnation, stagnate, stagnant, deficit, shortfall, bear market, sell-off,
        selloff, devaluation, devalue, depreciate, unprofitable, loss-making, in the red, profit warning]
    - value: fear 0.16, surprise 0.15, sadness 0.1, valence -0.32
      any: [plummet, nosedive, freefall, free fall, tailspin, downward spiral]
    - value: anger 0.22, fear 0.15, sadness 0.1, valence -0.38
      any: [inflation, austerity, price hike, tax hike, rent hike, price rise, price increase, budget cut,
        spending cut, cutback, unaffordable, trade war]
    - value: anger 0.08, fear 0.05, valence -0.13
      is: [association]
      any: [tax, taxation, tariff, surcharge, levy, bailout, monopoly, outsource, creditor, arrears, embargo,
        cost of living]
    - value: fear 0.1, valence -0.18
      is: [association]
      any: [volatile, volatility, instability, downgrade, dwindle, falter, flounder, unsustainable]
    - value: anger 0.38, disgust 0.3, fear 0.15, valence -0.6
      is: [wrongdoing]
      any: [loan shark, predatory lending, usury, wage theft, corporate greed, slumlord, union busting]
    - value: fear 0.22, sadness 0.2, anger 0.08, valence -0.42
      any: [debt crisis, housing crisis, energy crisis, banking crisis, bank failure, bubble burst, liquidation,
        hostile takeover, hiring freeze, pay freeze, plant closure, factory closure, brain drain, cash-strapped,
        debt-ridden, negative equity, bad debt, underemployment, hard times, lean years]
  prosperity:
    doc: Growth, profit and plenty.
    is: [achievement]
    entries:
    - value: joy 0.3, valence 0.52
      any: [prosper, prosperity, prosperous, thrive, thriving, flourish, flourishing, booming, golden age, heyday]
    - value: joy 0.38, surprise 0.28, valence 0.55
      any: [windfall, bonanza, jackpot, strike gold, strike it rich]
    - value: joy 0.17, valence 0.36
      any: [profitable, lucrative, upturn, upswing, economic growth, economic recovery, bull market, job creation,
        full employment, record profit, revitalise, revitalize, resurgence, revival]
    - value: joy 0.09, valence 0.22
      is: [association]
      any: [profit, wealth, wealthy, affluent, affluence, riches, abundance, abundant, dividend, growth, surplus,
        boost, rebound, turnaround, tax cut, tax refund, rebate, millionaire, bestseller, best-selling, bumper crop]
    - value: joy 0.18, valence 0.36
      any: [economic boom, boom time, boomtown, gold rush, success story, rags to riches, upward mobility,
        living wage, debt-free, turn a profit, cash cow, gold mine, goldmine, roaring trade, bountiful, plentiful,
        burgeoning]
