<?xml version="1.0"?>
<!-- Three shots, the middle one at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>-16</direction><speed>1.9 + 1.3 * $rank</speed><bullet/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">16</direction>
          <speed>1.9 + 1.3 * $rank</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
