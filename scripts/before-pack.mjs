/** The Electron version that brought each of the newer fuses. Setting one in an older runtime stops the build. */
const FIRST_VERSION = { grantFileProtocolExtraPrivileges: 29 }

export default function beforePack({ packager }) {
  const major = Number.parseInt(packager.info.framework.version, 10)
  for (const [fuse, first] of Object.entries(FIRST_VERSION)) {
    if (major < first) delete packager.config.electronFuses[fuse]
  }
}
