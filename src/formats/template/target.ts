import { hashText } from '@/core/hash'

/**
 * Each template is an export of its own in a folder's record, so that two can share a folder. It is known by where it
 * lies from the project, which is the same in every checkout.
 */
export function templateTarget(templatePath: string, projectPath = ''): `template-${string}` {
  const [template, project] = [templatePath.split(/[\\/]/), projectPath.split(/[\\/]/).slice(0, -1)]
  const own = template.findIndex((name, at) => name !== project[at])
  return `template-${hashText(template.slice(own).join('/'))}`
}
