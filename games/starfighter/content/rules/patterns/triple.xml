<?xml version="1.0"?>
<!-- Three shots, the middle one at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>-17</direction><speed>1.6 + $rank</speed><bullet/></fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">17</direction>
          <speed>1.6 + $rank</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
