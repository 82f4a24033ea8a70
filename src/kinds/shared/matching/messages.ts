// All but the English is model-translated.
import type { Catalogue } from '@/core/messages/message'
import type { GameId } from './game'

const TEXTS = {
  goals: { en: 'Goals', de: 'Ziele', fr: 'Objectifs', es: 'Objetivos', it: 'Obiettivi', ja: '目標' },
  amount: {
    en: '{count} {things}',
    de: '{count} {things}',
    fr: '{count} {things}',
    es: '{count} {things}',
    it: '{count} {things}',
    ja: '{things} {count}',
  },
  toGo: {
    en: '{count} {things} to go',
    de: 'Noch {count} {things}',
    fr: 'Encore {count} {things}',
    es: '{count, plural, one {Falta} other {Faltan}} {count} {things}',
    it: 'Ancora {count} {things}',
    ja: '{things} あと{count}',
  },
  done: {
    en: '{things} done',
    de: '{things}: geschafft',
    fr: '{things} : terminé',
    es: '{things}: hecho',
    it: '{things}: fatto',
    ja: '{things} 達成',
  },
  remaining: {
    en: 'To go: {goals}.',
    de: 'Es fehlen: {goals}.',
    fr: 'Il reste : {goals}.',
    es: 'Faltan: {goals}.',
    it: 'Mancano: {goals}.',
    ja: '残り：{goals}。',
  },
  jellies: {
    en: '{count, plural, one {jelly} other {jellies}}',
    de: '{count, plural, one {Gelee} other {Gelees}}',
    fr: '{count, plural, one {gelée} other {gelées}}',
    es: '{count, plural, one {gelatina} other {gelatinas}}',
    it: '{count, plural, one {gelatina} other {gelatine}}',
    ja: '{count, plural, other {ゼリー}}',
  },
  blockers: {
    en: '{count, plural, one {blocker} other {blockers}}',
    de: '{count, plural, one {Kiste} other {Kisten}}',
    fr: '{count, plural, one {caisse} other {caisses}}',
    es: '{count, plural, one {caja} other {cajas}}',
    it: '{count, plural, one {cassa} other {casse}}',
    ja: '{count, plural, other {木箱}}',
  },
  points: {
    en: '{count, plural, one {point} other {points}}',
    de: '{count, plural, one {Punkt} other {Punkte}}',
    fr: '{count, plural, one {point} other {points}}',
    es: '{count, plural, one {punto} other {puntos}}',
    it: '{count, plural, one {punto} other {punti}}',
    ja: '{count, plural, other {ポイント}}',
  },
  hole: { en: 'hole', de: 'Loch', fr: 'trou', es: 'hueco', it: 'buco', ja: '穴' },
  blocker: {
    en: 'blocker of {layers, plural, one {# layer} other {# layers}}',
    de: 'Kiste mit {layers, plural, one {# Schicht} other {# Schichten}}',
    fr: 'caisse à {layers, plural, one {# couche} other {# couches}}',
    es: 'caja de {layers, plural, one {# capa} other {# capas}}',
    it: 'cassa a {layers, plural, one {# strato} other {# strati}}',
    ja: '{layers}層の木箱',
  },
  onJelly: {
    en: '{thing} on {layers, plural, one {# layer} other {# layers}} of jelly',
    de: '{thing} auf {layers, plural, one {# Schicht} other {# Schichten}} Gelee',
    fr: '{thing} sur {layers, plural, one {# couche} other {# couches}} de gelée',
    es: '{thing} sobre {layers, plural, one {# capa} other {# capas}} de gelatina',
    it: '{thing} su {layers, plural, one {# strato} other {# strati}} di gelatina',
    ja: '{layers}層のゼリーの上の{thing}',
  },
  contents: {
    en: '{thing}, {cell}',
    de: '{thing}, {cell}',
    fr: '{thing}, {cell}',
    es: '{thing}, {cell}',
    it: '{thing}, {cell}',
    ja: '{thing}、{cell}',
  },
  cursor: {
    en: 'On {contents}',
    de: 'Hier: {contents}',
    fr: 'Ici : {contents}',
    es: 'Aquí: {contents}',
    it: 'Qui: {contents}',
    ja: 'カーソル：{contents}',
  },
  reshuffling: {
    en: 'Reshuffling',
    de: 'Neu mischen',
    fr: 'Mélange',
    es: 'Mezclando',
    it: 'Si rimescola',
    ja: 'シャッフル中',
  },
  goalsPart: {
    en: 'The goals',
    de: 'Die Ziele',
    fr: 'Les objectifs',
    es: 'Los objetivos',
    it: 'Gli obiettivi',
    ja: '目標',
  },
  jellyPart: {
    en: 'Jelly at {cell}',
    de: 'Gelee in {cell}',
    fr: 'Gelée en {cell}',
    es: 'Gelatina en {cell}',
    it: 'Gelatina in {cell}',
    ja: '{cell}のゼリー',
  },
  blockerPart: {
    en: 'Blocker at {cell}',
    de: 'Kiste in {cell}',
    fr: 'Caisse en {cell}',
    es: 'Caja en {cell}',
    it: 'Cassa in {cell}',
    ja: '{cell}の木箱',
  },
} as const satisfies Catalogue

type Common<Id extends GameId> = { readonly [Name in keyof typeof TEXTS as `${Id}.${Name}`]: (typeof TEXTS)[Name] }

/** Each kind has these under ids of its own, so that a project can word them differently for each. */
export function commonMessages<Id extends GameId>(id: Id): Common<Id> {
  return Object.fromEntries(Object.entries(TEXTS).map(([name, texts]) => [`${id}.${name}`, texts])) as Common<Id>
}

declare module '@/core/messages/message' {
  interface Catalogues {
    matching: Common<GameId>
  }
}
