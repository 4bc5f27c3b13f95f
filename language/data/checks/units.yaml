# Units of measurement. Each has its dimension, its size in that dimension's first unit, its names' id in the CLDR, and
# other symbols. The sizes of the inch, pound, gallon and the like are their definitions.
prefixes: {p: -12, n: -9, μ: -6, u: -6, m: -3, c: -2, d: -1, h: 2, k: 3, K: 3, M: 6, G: 9, T: 12}

units:
  m: {of: length, cldr: length-meter, prefixes: pnμumcdkK}
  Å: {of: length, size: 1e-10}
  inch: {of: length, size: '0.0254', cldr: length-inch}
  ft: {of: length, size: '0.3048', cldr: length-foot}
  yd: {of: length, size: '0.9144', cldr: length-yard}
  mi: {of: length, size: '1609.344', cldr: length-mile}
  ha: {of: length, power: 2, size: '10000', cldr: area-hectare}
  acre: {of: length, power: 2, size: '4046.8564224', cldr: area-acre}
  L: {of: length, power: 3, size: '0.001', cldr: volume-liter, prefixes: pnμumcdh, symbols: [l]}
  cc: {of: length, power: 3, size: 1e-6}
  gal: {of: length, power: 3, size: '0.003785411784', cldr: volume-gallon}
  g: {of: mass, cldr: mass-gram, prefixes: pnμumkKMGT}
  mcg: {of: mass, size: 1e-6}
  t: {of: mass, size: 1e6, cldr: mass-tonne, prefixes: kMG}
  lb: {of: mass, size: '453.59237', cldr: mass-pound, symbols: [lbs]}
  oz: {of: mass, size: '28.349523125', cldr: mass-ounce}
  Da: {of: molecular mass, cldr: mass-dalton, prefixes: kM}
  s: {of: time, cldr: duration-second, prefixes: pnμm, symbols: [sec]}
  min: {of: time, size: '60', cldr: duration-minute}
  h: {of: time, size: '3600', cldr: duration-hour, symbols: [hr, hrs]}
  d: {of: time, size: '86400', cldr: duration-day}
  wk: {of: time, size: '604800', cldr: duration-week}
  month: {of: time, size: '2629800', cldr: duration-month}
  yr: {of: time, size: '31557600', cldr: duration-year}
  decade: {of: time, size: '315576000', cldr: duration-decade}
  century: {of: time, size: '3155760000', cldr: duration-century}
  K: {of: temperature, cldr: temperature-kelvin}
  °C: {of: temperature, zero: '273.15', cldr: temperature-celsius, symbols: [ºC, ° C, º C, °С]}
  °F: {of: temperature, size: 5/9, zero: 45967/180, cldr: temperature-fahrenheit, symbols: [ºF, ° F]}
  mol: {of: amount, cldr: concentr-mole, prefixes: pnμumk}
  M: {of: amount, per: L, prefixes: pnμum}
  Eq: {of: equivalents, prefixes: μm}
  IU: {of: activity, prefixes: mk, symbols: [UI, IE, МЕ]}
  '%': {of: share, size: '0.01', cldr: concentr-percent}
  ‰: {of: share, size: '0.001', cldr: concentr-permille}
  ppm: {of: share, size: 1e-6}
  ppb: {of: share, size: 1e-9}
  pp: {of: percentage points}
  Hz: {of: frequency, cldr: frequency-hertz, prefixes: mkKMGT}
  rpm: {of: frequency, size: 1/60}
  N: {of: force, cldr: force-newton, prefixes: pnμmkM}
  Pa: {of: pressure, cldr: pressure-pascal, prefixes: mhkMG}
  bar: {of: pressure, size: 1e5, cldr: pressure-bar, prefixes: mk}
  atm: {of: pressure, size: '101325', cldr: pressure-atmosphere}
  mmHg: {of: pressure, size: '133.322', cldr: pressure-millimeter-ofhg, symbols: [mm Hg, Torr]}
  psi: {of: pressure, size: '6894.757'}
  J: {of: energy, cldr: energy-joule, prefixes: μmkKMGT}
  cal: {of: energy, size: '4.184', cldr: energy-calorie, prefixes: kK}
  Wh: {of: energy, size: '3600', prefixes: mkKMGT}
  eV: {of: energy, size: 1.602176634e-19, cldr: energy-electronvolt, prefixes: mkMGT}
  W: {of: power, cldr: power-watt, prefixes: nμmkKMGT}
  V: {of: voltage, cldr: electric-volt, prefixes: μmkKM}
  A: {of: current, cldr: electric-ampere, prefixes: pnμmk}
  Ah: {of: charge, prefixes: m}
  Ω: {of: resistance, cldr: electric-ohm, prefixes: mkM}
  F: {of: capacitance, prefixes: pnμm}
  T: {of: flux density, prefixes: nμm}
  Gy: {of: absorbed dose, prefixes: μmck}
  Sv: {of: equivalent dose, prefixes: μm}
  Bq: {of: radioactivity, prefixes: kMG}
  dB: {of: level}
  lx: {of: illuminance, cldr: light-lux}
  bit: {of: information, cldr: digital-bit, prefixes: kKMGT}
  B: {of: information, size: '8', cldr: digital-byte, prefixes: kKMGT}
  bps: {of: information, per: s, prefixes: kKMG}
  mph: {of: length, size: '1609.344', per: h}
  pc: {of: length, size: 3.0857e16, cldr: length-parsec, prefixes: kMG}
  ly: {of: length, size: 9.4607e15, cldr: length-light-year}

# Units that the CLDR names as a whole, and the symbol of each.
named:
  length-kilometer: km
  length-centimeter: cm
  length-millimeter: mm
  length-micrometer: μm
  length-nanometer: nm
  area-square-meter: m2
  area-square-kilometer: km2
  area-square-centimeter: cm2
  area-square-foot: ft2
  area-square-mile: mi2
  volume-cubic-meter: m3
  volume-cubic-centimeter: cm3
  volume-cubic-kilometer: km3
  volume-milliliter: mL
  volume-deciliter: dL
  mass-kilogram: kg
  mass-milligram: mg
  mass-microgram: μg
  mass-ton: t
  duration-millisecond: ms
  duration-microsecond: μs
  duration-nanosecond: ns
  frequency-kilohertz: kHz
  frequency-megahertz: MHz
  frequency-gigahertz: GHz
  pressure-kilopascal: kPa
  pressure-megapascal: MPa
  energy-kilojoule: kJ
  energy-kilocalorie: kcal
  energy-kilowatt-hour: kWh
  power-kilowatt: kW
  power-megawatt: MW
  power-gigawatt: GW
  electric-milliampere: mA
  digital-kilobyte: kB
  digital-megabyte: MB
  digital-gigabyte: GB
  digital-terabyte: TB

# The symbols of the elements that formulas commonly have.
elements: H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo Ru
  Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Nd Eu Gd Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Rn Ra Th U Pu
