// Drawing and widgets. The device is left out, since it does I/O and is slow to load.

export * from './drawing/glyphs';
export * from './drawing/cells';
export * from './drawing/frame';
export * from './drawing/window';
export * from './drawing/style';
export * from './widgets/animation';
export * from './widgets/block-letters';
export * from './widgets/waiting';
export * from './widgets/copyable';
export * from './widgets/dialog';
export * from './widgets/form';
export * from './widgets/help';
export * from './widgets/pages';
export * from './widgets/key-guard';
export * from './widgets/key-table';
export * from './widgets/keymap';
export * from './widgets/list';
export * from './widgets/menu';
export * from './widgets/scene';
export * from './widgets/shell';
export * from './widgets/text';
export * from './widgets/theme';
