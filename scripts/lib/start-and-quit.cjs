// The smallest Electron app: it shows whether the binary can start on this machine.
const { app } = require('electron')

app.whenReady().then(() => app.exit(0))
