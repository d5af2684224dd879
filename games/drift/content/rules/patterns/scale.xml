<?xml version="1.0"?>
<!-- One of Leviathan's joints sheds a pair of shots. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>-13</direction><speed>1.5 + 0.9 * $rank</speed><bullet/></fire>
    <repeat>
      <times>1</times>
      <action>
        <fire>
          <direction type="sequence">26</direction>
          <speed>1.5 + 0.9 * $rank</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
