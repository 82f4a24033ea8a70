declare module 'virtual:web-kit' {
  const kit: import('./web').WebKit
  export default kit
}
