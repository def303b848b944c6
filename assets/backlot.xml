<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-backlot">
    <comment>Backlot document</comment>
    <sub-class-of type="text/plain"/>
    <icon name="backlot"/>
    <glob pattern="*.prop"/>
    <glob pattern="*.lfa"/>
    <glob pattern="*.scene"/>
    <glob pattern="*.world"/>
    <glob pattern="*.land"/>
  </mime-type>
</mime-info>
