import { BrickWall, Eraser, MousePointer2, Pencil } from 'lucide-react'
import type { Tool } from '@/kinds/view-contract'
import type { Motion } from '../layout'

export const MOTIONS: Record<Motion, string> = {
  horizontal: 'Left and right',
  vertical: 'Up and down',
  free: 'In any direction',
}

export const selectTool = (noun: string): Tool => ({
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  shortcut: 'V',
  hint: `Drag a ${noun} to move it · Alt-drag copies · Shift-click selects more · R rotates`,
})

export const drawTool = (noun: string): Tool => ({
  id: 'draw',
  label: 'Draw',
  icon: Pencil,
  shortcut: 'D',
  hint: `Drag over empty cells to draw a ${noun} · Start on a ${noun} to grow it`,
})

export const WALL_TOOL: Tool = {
  id: 'wall',
  label: 'Wall',
  icon: BrickWall,
  shortcut: 'W',
  hint: 'Drag to paint walls · Start on a wall to rub walls out',
}

export const eraseTool = (things: string): Tool => ({
  id: 'erase',
  label: 'Erase',
  icon: Eraser,
  shortcut: 'E',
  hint: `Drag over ${things} to erase them · Shift erases single cells`,
})
