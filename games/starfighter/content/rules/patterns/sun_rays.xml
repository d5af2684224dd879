<?xml version="1.0"?>
<!-- A cage of rays round the ship, and then one down its middle. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire><direction>-11</direction><speed>4</speed><bullet label="ray"/></fire>
        <fire>
          <direction type="sequence">22</direction>
          <speed>4</speed>
          <bullet label="ray"/>
        </fire>
        <repeat>
          <times>4</times>
          <action>
            <wait>8</wait>
            <fire>
              <direction type="sequence">-22</direction>
              <speed>4</speed>
              <bullet label="ray"/>
            </fire>
            <fire>
              <direction type="sequence">22</direction>
              <speed>4</speed>
              <bullet label="ray"/>
            </fire>
          </action>
        </repeat>
        <wait>10</wait>
        <fire><direction>0</direction><speed>3.4</speed><bullet label="ray"/></fire>
        <wait>34</wait>
      </action>
    </repeat>
  </action>
</bulletml>
