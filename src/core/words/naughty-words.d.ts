declare module 'naughty-words' {
  const byLanguage: Readonly<Record<string, readonly string[]>>
  export default byLanguage
}
